/** A race's table, from a phone to a projector. It shows how far each player is, and never a guess. */

import type { VNode } from "preact";
import { rulesOf } from "../../model/facts.ts";
import { range } from "../../model/lists.ts";
import type { RoomView } from "../../model/rooms.ts";
import { isRacing, type Racer } from "../../model/standings.ts";
import { _, ngettext } from "../../platform/text.ts";
import { Closeness } from "../../ui/closeness.tsx";
import { Icon } from "../../ui/controls.tsx";
import { classes } from "../../ui/hooks.ts";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { crackedWords } from "../../ui/words/games.ts";
import type { Room } from "./room.ts";

const MOST_IN_ONE_COLUMN = 12;
const MOST_IN_TWO_COLUMNS = 28;
const MOST_PIPS = 12;

export function progressWords({ status, players }: RoomView): string {
  const racing = players.filter(isRacing);
  if (status === "waiting") return ngettext("{count} player is here", "{count} players are here", racing.length);
  const cracked = racing.filter((racer) => racer.cracked).length;
  return ngettext("{count} of {all} has cracked it", "{count} of {all} have cracked it", cracked, {
    all: racing.length,
  });
}

function Progress({ view, racer }: { view: RoomView; racer: Racer }): VNode {
  const rules = rulesOf(view);
  const { guesses, cracked, leads, left } = racer;
  const used = ngettext("{count} guess", "{count} guesses", guesses);
  return (
    <>
      <span class="used" role="img" aria-label={used}>
        <b>{guesses}</b>
        {range(1, Math.min(rules.max_guesses ?? MOST_PIPS, MOST_PIPS)).map((pip) => (
          <i key={pip} class={classes(pip <= guesses && "spent")} />
        ))}
      </span>
      <span class="how-close">
        {cracked ? <Icon name={leads ? "star" : "check"} /> : <Closeness rules={rules} left={left} />}
        <span>{cracked ? crackedWords(guesses) : wordsOf(rules).left(left)}</span>
        {leads && view.status === "over" && <span class="unseen">{_("Winner")}</span>}
      </span>
    </>
  );
}

function Line({ room, racer }: { room: Room; racer: Racer }): VNode {
  const { view } = room;
  const parts = (
    <>
      <span class="racer">
        <bdi>{racer.name}</bdi>
        {racer.away && <small>{_("Away")}</small>}
      </span>
      {view.status !== "waiting" && <Progress view={view} racer={racer} />}
    </>
  );
  // The maker's screen may be the whole class's.
  const knowsSecret = view.status === "over" || (!room.isMaker && view.players[view.you].cracked);
  const canBeOpened = knowsSecret && Boolean(racer.turns?.length);
  return (
    <li class={classes(racer.cracked && "cracked", racer.leads && "leads", racer.isYou && "you")}>
      {canBeOpened ? <button type="button" onClick={() => room.openGameOf(racer)}>{parts}</button> : <div>{parts}</div>}
    </li>
  );
}

export function Racers({ room }: { room: Room }): VNode {
  const racers = room.standings;
  const columns = [MOST_IN_ONE_COLUMN, MOST_IN_TWO_COLUMNS].filter((most) => racers.length > most).length + 1;
  return (
    <ul class="racers" data-columns={columns} style={{ "--lines": Math.ceil(racers.length / columns) }}>
      {racers.map((racer) => <Line key={racer.id} room={room} racer={racer} />)}
    </ul>
  );
}
