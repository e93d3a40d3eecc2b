import type { VNode } from "preact";
import { facts } from "../../model/facts.ts";
import { type GameRecord, hasLostSecret, isWon } from "../../model/records.ts";
import { byPlayer, otherPlayer, winnerOf } from "../../model/two-players.ts";
import { _, ngettext, notes } from "../../platform/text.ts";
import { Layout } from "../../ui/board/layout.tsx";
import { Button, Switch } from "../../ui/controls.tsx";
import { Handover } from "../../ui/handover.tsx";
import { MenuItem } from "../../ui/menu.tsx";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { conditions } from "../../ui/words/games.ts";
import { Heading } from "../play/heading.tsx";
import { Result } from "../play/result.tsx";
import { TableView } from "../play/table-view.tsx";
import type { Table } from "../play/table.ts";
import { MakerView } from "../setup/maker-view.tsx";
import type { TwoPlayersPage } from "./controller.ts";

function roundWords(player: number, game: GameRecord): string {
  if (!isWon(game)) return _("Player {player}: not cracked", { player });
  const { length } = game.turns;
  return ngettext("Player {player}: cracked in {count} guess", "Player {player}: cracked in {count} guesses", length, {
    player,
  });
}

function RoundResult({ page, table }: { page: TwoPlayersPage; table: Table }): VNode {
  const { rounds, breaker: player } = page;
  const action = (label: string, act: () => unknown) => <Button look="primary" onClick={act}>{label}</Button>;
  if (rounds.some(hasLostSecret)) {
    return (
      <Result
        table={table}
        actions={action(_("New match"), () => page.rematch())}
      />
    );
  }
  if (!page.isDecided) {
    const swap = action(_("Swap: player {player} makes a code", { player }), () => page.goOnTo("making"));
    return <Result table={table} headline={roundWords(player, table.record)} actions={swap} />;
  }
  const winner = winnerOf(page.match.value, rounds);
  const headline = winner ? _("Player {player} wins!", { player: winner }) : _("It’s a draw");
  return (
    <Result table={table} headline={headline} actions={action(_("Rematch"), () => page.rematch())}>
      <ul>
        {byPlayer(page.match.value, rounds).map((game, place) => (
          <li key={game.id}>{notes(roundWords(place + 1, game), ...conditions(game))}</li>
        ))}
      </ul>
    </Result>
  );
}

function Making({ page }: { page: TwoPlayersPage }): VNode {
  const { breaker, rounds } = page;
  const maker = otherPlayer(breaker);
  return (
    <MakerView
      maker={page.maker}
      about={_("Player {breaker}, look away!", { breaker })}
      prompt={wordsOf(page.maker.rules).ofPlayer(maker)}
    >
      {!rounds.length && (
        <Switch
          label={_("Hints and the codes left")}
          isOn={page.match.value.aids}
          onChange={(isOn) => page.setAids(isOn)}
        />
      )}
    </MakerView>
  );
}

export function TwoPlayersView({ page }: { page: TwoPlayersPage }): VNode | null {
  const { table, maker: { rules } } = page;
  const stage = page.stage.value;
  if (stage === "loading") return null;
  const canAbandon = stage === "unread" || (page.rounds.length > 0 && !page.isDecided);
  return (
    <>
      <Heading app={page.app} table={table} subtitle={facts.kinds[rules.kind].title}>
        {canAbandon && <MenuItem icon="again" onClick={() => page.abandon()}>{_("New match")}</MenuItem>}
      </Heading>
      {stage === "unread" && <Layout stage="cards" rules={rules} />}
      {stage === "making" && <Making page={page} />}
      {stage === "handover" && (
        <Layout stage="handover" rules={rules}>
          <Handover player={page.breaker} onReady={() => page.goOnTo("playing")} />
        </Layout>
      )}
      {table && <TableView table={table} result={<RoundResult page={page} table={table} />} />}
    </>
  );
}
