/** A race: the player's own board, and the room's table with the maker's controls. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { facts, rulesOf } from "../../model/facts.ts";
import { ownPlayer } from "../../model/rooms.ts";
import { _, notes, sentences } from "../../platform/text.ts";
import { Board } from "../../ui/board/board.tsx";
import { Layout } from "../../ui/board/layout.tsx";
import { Secret } from "../../ui/board/secret.tsx";
import { Button, Icon } from "../../ui/controls.tsx";
import { useBackToClose } from "../../ui/dialog.tsx";
import { classes } from "../../ui/hooks.ts";
import { MenuLink } from "../../ui/menu.tsx";
import { Heading } from "../play/heading.tsx";
import { Result } from "../play/result.tsx";
import { TableView } from "../play/table-view.tsx";
import { Table } from "../play/table.ts";
import { ReviewScreen } from "../review/screen.tsx";
import { Invitation } from "./invitation.tsx";
import { MakersButtons, MakersItems, PlayersDialog, PlayingToo } from "./maker-controls.tsx";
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

function stateWords({ view: { status }, isMaker }: Room): string {
  if (status === "over") return isMaker ? _("The round is over.") : _("The round is over. Stay here for the next.");
  return status === "waiting" && !isMaker
    ? _("The race starts soon.")
    : _("One code for everyone. Fewer guesses wins.");
}

function RoomScreen({ room, hasBoard }: Props & { hasBoard: boolean }): VNode {
  const { view, isMaker } = room;
  const isWide = room.app.isWide.value;
  const opened = room.opened.value;
  const isOver = view.status === "over";
  const invitation = !view.closed && (isWide || isMaker) && <Invitation room={room} showsQr={isWide && !isOver} />;
  const backToBoard = () => room.showsStandings.value = false;
  useBackToClose(hasBoard, backToBoard);
  return (
    <Layout stage="cards" rules={rulesOf(view)} look="room">
      <section class="standings" aria-labelledby="standings">
        <header>
          <div>
            <h2 id="standings">{progressWords(view)}</h2>
            <p class="quiet" role="status">
              {sentences(stateWords(room), view.closed && isMaker && _("The door of this room is closed."))}
            </p>
          </div>
          <div class="buttons">
            {hasBoard && <Button onClick={backToBoard}>{_("Your game")}</Button>}
            {isMaker && <MakersButtons room={room} />}
          </div>
        </header>
        {isMaker && view.status === "waiting" && <PlayingToo room={room} />}
        <Racers room={room} />
      </section>
      <div class={classes("room-side", view.status === "waiting" && "first")}>
        {isOver && <CoachsGame room={room} />}
        {invitation}
      </div>
      {opened && <ReviewScreen review={opened.review} about={opened.name} onClose={() => room.closeOpenedGame()} />}
    </Layout>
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
        {isMaker && <MakersItems room={room} onPlayers={() => setShowsPlayers(true)} />}
        <MenuLink icon="again" href={facts.modes.live.path}>{_("Another room")}</MenuLink>
      </Heading>
      {shown
        ? <OwnBoard room={room} table={shown} />
        : <RoomScreen key={Boolean(table)} room={room} hasBoard={Boolean(table)} />}
      {showsPlayers && <PlayersDialog room={room} onClose={() => setShowsPlayers(false)} />}
    </>
  );
}
