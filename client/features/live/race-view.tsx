/** A race: the player's own board, and the room's table with the maker's controls. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { facts, rulesOf } from "../../model/facts.ts";
import { ownPlayer } from "../../model/rooms.ts";
import { _, notes } from "../../platform/text.ts";
import { Board } from "../../ui/board/board.tsx";
import { Layout } from "../../ui/board/layout.tsx";
import { Secret } from "../../ui/board/secret.tsx";
import { Button, Icon, IconButton, Switch } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { MenuItem, MenuLink } from "../../ui/menu.tsx";
import { Heading } from "../play/heading.tsx";
import { Result } from "../play/result.tsx";
import { TableView } from "../play/table-view.tsx";
import { Table } from "../play/table.ts";
import { ReviewScreen } from "../review/screen.tsx";
import { Invitation } from "./invitation.tsx";
import type { Room } from "./room.ts";
import { progressWords, Racers } from "./standings.tsx";

interface Props {
  room: Room;
}

function OwnBoard({ room, table }: Props & { table: Table }): VNode {
  const { view } = room;
  const showStandings = () => room.showsStandings.value = true;
  const isOut = ownPlayer(view).finished && !table.hasEnded;
  const strip = (
    <button type="button" class="so-far race-strip" onClick={showStandings}>
      <span>{isOut ? _("You see the code when the round ends.") : progressWords(view)}</span>
      <b>
        {_("Table")}
        <Icon name="next" />
      </b>
    </button>
  );
  const result = (
    <Result
      table={table}
      headline={view.winners.includes(view.you) && _("You win!")}
      actions={<Button look="primary" onClick={showStandings}>{_("See the table")}</Button>}
    >
      <p class="quiet" role="status">{progressWords(view)}</p>
    </Result>
  );
  return <TableView table={table} above={strip} result={result} />;
}

function CoachsGame({ room }: Props): VNode {
  const { view, coachsGame: { result, refusal, wait } } = room;
  const rules = rulesOf(view);
  return (
    <section class="card coachs-game" aria-labelledby="coachs-game">
      <h2 id="coachs-game">{_("How the coach would have played")}</h2>
      <Board
        rules={rules}
        top={<Secret rules={rules} code={ownPlayer(view).secret} />}
        turns={result.value ?? []}
        look="compact"
      />
      <p class="quiet" role="status">{refusal.value?.message || wait.value || null}</p>
    </section>
  );
}

function MakersButtons({ room }: Props): VNode {
  const { status, hides_names: hidesNames } = room.view;
  const start = () => room.sendInRound({ start: true });
  return (
    <>
      <Button onClick={() => room.send({ hide_names: !hidesNames })}>
        {hidesNames ? _("Show names") : _("Hide names")}
      </Button>
      {status === "over" && <Button onClick={() => room.saveTable()}>{_("Save as CSV")}</Button>}
      {status === "playing"
        ? <Button look="primary" onClick={() => room.endRound()}>{_("End round")}</Button>
        : (
          <Button look="primary" onClick={start}>
            {status === "waiting" ? _("Start the race") : _("Another round")}
          </Button>
        )}
    </>
  );
}

function PlayingToo({ room }: Props): VNode {
  const { watches } = ownPlayer(room.view);
  return <Switch label={_("I play too")} isOn={!watches} onChange={(isOn) => room.send({ watch: !isOn })} />;
}

function stateWords({ view, isMaker }: Room): string {
  if (view.closed && isMaker) return _("The door of this room is closed.");
  if (view.status === "over") {
    return isMaker ? _("The round is over.") : _("The round is over. Stay here for the next.");
  }
  return view.status === "waiting" && !isMaker
    ? _("The race starts soon.")
    : _("One code for everyone. Fewer guesses wins.");
}

function RoomScreen({ room, hasBoard }: Props & { hasBoard: boolean }): VNode {
  const { view, isMaker } = room;
  const isWide = room.app.isWide.value;
  const opened = room.opened.value;
  const isOver = view.status === "over";
  const invites = !view.closed && (isWide ? !isOver : isMaker);
  const invitation = invites && <Invitation room={room} showsQr={isWide} />;
  const invitesFirst = isWide || view.status === "waiting";
  return (
    <Layout stage="cards" rules={rulesOf(view)} look="room">
      {invitesFirst && invitation}
      <section class="standings" aria-labelledby="standings">
        <header>
          <div>
            <h2 id="standings">{progressWords(view)}</h2>
            <p class="quiet" role="status">{stateWords(room)}</p>
          </div>
          <div class="buttons">
            {hasBoard && <Button onClick={() => room.showsStandings.value = false}>{_("Your game")}</Button>}
            {isMaker && <MakersButtons room={room} />}
          </div>
        </header>
        {isMaker && view.status === "waiting" && <PlayingToo room={room} />}
        <Racers room={room} />
      </section>
      {isOver && <CoachsGame room={room} />}
      {!invitesFirst && invitation}
      {opened && <ReviewScreen review={opened.review} about={opened.name} onClose={() => room.closeOpenedGame()} />}
    </Layout>
  );
}

function PlayersDialog({ room, onClose }: Props & { onClose: () => unknown }): VNode {
  const { status, players: [, ...others] } = room.view;
  return (
    <Dialog id="players" title={_("Players")} onClose={onClose}>
      {status !== "playing" && <PlayingToo room={room} />}
      <ul class="history">
        {others.map((player) => (
          <li key={player.id}>
            <bdi>{player.name}</bdi>
            <IconButton
              icon="close"
              label={_("Remove {name}", { name: player.name })}
              onClick={() => room.remove(player)}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export function RaceView({ room }: Props): VNode {
  const [showsPlayers, setShowsPlayers] = useState(false);
  const { view, isMaker } = room;
  const table = room.own.table.value instanceof Table ? room.own.table.value : null;
  const shown = room.showsStandings.value ? null : table;
  const round = view.round > 1 && _("Round {number}", { number: view.round });
  return (
    <>
      <Heading app={room.app} table={shown} subtitle={notes(facts.kinds[rulesOf(view).kind].title, room.code, round)}>
        {isMaker && <MenuItem icon="people" onClick={() => setShowsPlayers(true)}>{_("Players")}</MenuItem>}
        {isMaker && (
          <MenuItem icon={view.closed ? "unlock" : "lock"} onClick={() => room.send({ close: !view.closed })}>
            {view.closed ? _("Open the door") : _("Close the door")}
          </MenuItem>
        )}
        <MenuLink icon="again" href={facts.modes.live.path}>{_("Another room")}</MenuLink>
      </Heading>
      {shown ? <OwnBoard room={room} table={shown} /> : <RoomScreen room={room} hasBoard={Boolean(table)} />}
      {showsPlayers && <PlayersDialog room={room} onClose={() => setShowsPlayers(false)} />}
    </>
  );
}
