/** A duel between two phones. */

import type { VNode } from "preact";
import { facts, rulesOf } from "../../model/facts.ts";
import { opponentIn, ownPlayer, type Player } from "../../model/rooms.ts";
import { _, notes } from "../../platform/text.ts";
import { Layout } from "../../ui/board/layout.tsx";
import { CodeLine } from "../../ui/board/pieces.tsx";
import { Button, Named, OfferLink } from "../../ui/controls.tsx";
import { Notice } from "../../ui/frame.tsx";
import { MenuLink } from "../../ui/menu.tsx";
import { duelSubtitle, DuelTableView, ResignItem, ShareDuel } from "../duel/table-view.tsx";
import { DuelTable } from "../duel/table.ts";
import { Heading } from "../play/heading.tsx";
import { MakerView } from "../setup/maker-view.tsx";
import { Invitation } from "./invitation.tsx";
import type { Room } from "./room.ts";

interface Props {
  room: Room;
  opponent: Player;
}

function scoreWords({ room, opponent }: Props): string {
  return _("Score {own}–{theirs}", { own: ownPlayer(room.view).wins, theirs: opponent.wins });
}

function RematchButton({ room }: Props): VNode {
  const isAsked = ownPlayer(room.view).wants_rematch;
  return (
    <Button look="primary" disabled={isAsked} onClick={() => room.sendInRound({ rematch: true })}>
      {_("Rematch")}
    </Button>
  );
}

function rematchSentence({ room, opponent }: Props): string {
  if (opponent.away) return _("{name} is away.");
  if (opponent.wants_rematch) return _("{name} wants a rematch.");
  return ownPlayer(room.view).wants_rematch ? _("Waiting for {name}…") : "";
}

function Standing(props: Props): VNode {
  return (
    <p class="standing" role="status">
      <b>{scoreWords(props)}</b>
      <span>
        <Named sentence={rematchSentence(props)} name={props.opponent.name} />
      </span>
    </p>
  );
}

/** Before both secrets are hidden, there is no board. */
function Hiding(props: Props): VNode {
  const { room, opponent } = props;
  const { view, maker } = room;
  const { secret } = ownPlayer(view);
  const rules = rulesOf(view);
  if (view.status === "waiting" && !secret) {
    const about = view.starter === view.you ? _("You start.") : _("You go second.");
    return <MakerView maker={maker} about={about} />;
  }
  return (
    <Layout stage="cards" rules={rules}>
      <section class="card centred" aria-labelledby="hiding">
        <h2 id="hiding">
          <Named
            sentence={view.status === "over" ? _("A duel with {name}") : _("Waiting for {name}…")}
            name={opponent.name}
          />
        </h2>
        {view.status === "over" && <Standing {...props} />}
        {view.status === "over" && <RematchButton {...props} />}
        {view.status === "waiting" && secret && (
          <CodeLine rules={rules} code={secret} sentence={_("You have hidden {picture}")} />
        )}
      </section>
    </Layout>
  );
}

function Absence({ room, opponent }: Props): VNode | null {
  const { status, can_claim: canClaim } = room.view;
  if (status === "over" || !opponent.away) return null;
  return (
    <Notice>
      <Named sentence={_("{name} is away.")} name={opponent.name} />
      {canClaim && <OfferLink label={_("Claim the game")} take={() => room.sendInRound({ claim: true })} />}
    </Notice>
  );
}

function Duelling({ table, ...props }: Props & { table: DuelTable | null }): VNode {
  const { room, opponent } = props;
  if (!table) return <Hiding {...props} />;
  const actions = (
    <>
      <ShareDuel table={table} path={facts.modes.live.path} />
      <RematchButton {...props} />
    </>
  );
  return (
    <DuelTableView
      table={table}
      isAway={opponent.away}
      isClaimed={room.view.claimed}
      actions={actions}
    >
      <Standing {...props} />
    </DuelTableView>
  );
}

export function LiveDuelView({ room }: { room: Room }): VNode {
  const { view } = room;
  const opponent = opponentIn(view);
  const rules = rulesOf(view);
  const table = room.own.table.value instanceof DuelTable ? room.own.table.value : null;
  const score = opponent && view.round > 1 && scoreWords({ room, opponent });
  const game = table ? duelSubtitle(table) : notes(facts.kinds[rules.kind].title, opponent?.name);
  return (
    <>
      <Heading app={room.app} subtitle={notes(game, score)}>
        <MenuLink icon="people" href={facts.modes.live.path}>{_("Another room")}</MenuLink>
        <ResignItem table={table} />
      </Heading>
      {opponent && <Absence room={room} opponent={opponent} />}
      {opponent && <Duelling room={room} opponent={opponent} table={table} />}
      {!opponent && (
        <Layout stage="cards" rules={rules}>
          <Invitation room={room} showsQr />
          <p class="quiet waiting-for" role="status">{_("Waiting for your friend to join…")}</p>
        </Layout>
      )}
    </>
  );
}
