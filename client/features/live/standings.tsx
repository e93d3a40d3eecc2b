/** A race's table, from a phone to a projector. It shows how far each player is, and never a guess. */

import type { VNode } from "preact";
import { rulesOf } from "../../model/facts.ts";
import { range } from "../../model/lists.ts";
import { ownPlayer, type RoomView } from "../../model/rooms.ts";
import type { Racer } from "../../model/standings.ts";
import type { Rules } from "../../model/types.ts";
import { _, figure, ngettext, withCommas } from "../../platform/text.ts";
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
  const racing = players.filter((player) => player.racing);
  if (status === "waiting") return ngettext("{count} player is here", "{count} players are here", racing.length);
  const cracked = racing.filter((racer) => racer.cracked).length;
  return ngettext("{count} of {all} has cracked it", "{count} of {all} have cracked it", cracked, {
    all: racing.length,
  });
}

function closenessWords(rules: Rules, { cracked, finished, guesses, left }: Racer): string {
  if (cracked) return crackedWords(guesses);
  return finished ? _("Finished") : wordsOf(rules).left(left);
}

/** Where the class needs several columns, a figure stands for the words. */
function Progress({ view, racer }: { view: RoomView; racer: Racer }): VNode {
  const rules = rulesOf(view);
  const { guesses, cracked, finished, leads, left } = racer;
  const words = closenessWords(rules, racer);
  const crackedIcon = leads ? "star" : "check";
  return (
    <>
      <span class="used" role="img" aria-label={ngettext("{count} guess", "{count} guesses", guesses)}>
        <b>{guesses}</b>
        {range(1, Math.min(rules.max_guesses ?? MOST_PIPS, MOST_PIPS)).map((pip) => (
          <i key={pip} class={classes(pip <= guesses && "spent")} />
        ))}
      </span>
      <span class="how-close" role="img" aria-label={withCommas(words, leads && view.status === "over" && _("Winner"))}>
        {finished ? <Icon name={cracked ? crackedIcon : "dash"} /> : <Closeness rules={rules} left={left} />}
        <span class="in-full">{words}</span>
        <span class="in-brief">{finished ? "" : figure(left)}</span>
      </span>
    </>
  );
}

function Line({ room, racer }: { room: Room; racer: Racer }): VNode {
  const { view } = room;
  const isAway = racer.away && !racer.finished && view.status !== "over";
  const parts = (
    <>
      <span class="racer" title={isAway ? _("Away") : undefined}>
        <bdi>{racer.name}</bdi>
        {isAway && <small class="in-full">{_("Away")}</small>}
      </span>
      {view.status !== "waiting" && <Progress view={view} racer={racer} />}
    </>
  );
  // The maker's screen may be the whole class's.
  const knowsSecret = view.status === "over" || (!room.isMaker && ownPlayer(view).cracked);
  const canBeOpened = knowsSecret && Boolean(racer.turns?.length);
  return (
    <li class={classes(racer.cracked && "cracked", racer.leads && "leads", racer.isYou && "you", isAway && "away")}>
      {canBeOpened
        ? (
          <button
            type="button"
            onClick={() => room.openGameOf(racer)}
          >
            {parts}
          </button>
        )
        : <div>{parts}</div>}
    </li>
  );
}

export function Racers({ room: { view, standings }, room }: { room: Room }): VNode {
  const columns = [MOST_IN_ONE_COLUMN, MOST_IN_TWO_COLUMNS].filter((most) => standings.length > most).length + 1;
  const heads = range(1, view.status === "waiting" ? 0 : columns).map((column) => (
    <p key={column}>
      <span class="racer" />
      <span class="used">{_("Guesses")}</span>
      <span class="how-close">{wordsOf(rulesOf(view)).leftTitle}</span>
    </p>
  ));
  return (
    <div class="racers" data-columns={columns} style={{ "--lines": Math.ceil(standings.length / columns) }}>
      <div class="racer-heads" aria-hidden="true">{heads}</div>
      <ul tabindex={0}>{standings.map((racer) => <Line key={racer.id} room={room} racer={racer} />)}</ul>
    </div>
  );
}
