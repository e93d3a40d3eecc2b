import type { VNode } from "preact";
import { outcomeOf } from "../../model/duel-records.ts";
import { facts } from "../../model/facts.ts";
import { nextOpponent } from "../../model/opponents.ts";
import { PERSON } from "../../model/records.ts";
import { _, sentences } from "../../platform/text.ts";
import { Layout } from "../../ui/board/layout.tsx";
import { Button, Icon, Segments } from "../../ui/controls.tsx";
import { Handover } from "../../ui/handover.tsx";
import { useWindowEvent } from "../../ui/hooks.ts";
import { MenuItem } from "../../ui/menu.tsx";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { Heading } from "../play/heading.tsx";
import { MakerView } from "../setup/maker-view.tsx";
import { QuickRules } from "../setup/picker.tsx";
import type { DuelPage } from "./controller.ts";
import { duelSubtitle, DuelTableView, ResignItem, ShareDuel } from "./table-view.tsx";
import type { DuelTable } from "./table.ts";

function Choices({ page }: { page: DuelPage }): VNode {
  const computers = Object.values(facts.opponents).map(({ id, title }): [string, string] => [id, title]);
  return (
    <>
      <QuickRules choice={page.maker.choice} rules={page.maker.rules} />
      <Segments
        id="opponents"
        name="opponent"
        label={_("Opponent")}
        choices={[...computers, [PERSON, _("A friend")]]}
        value={page.opponentId.value}
        onChange={(id) => page.chooseOpponent(id)}
      />
    </>
  );
}

function Making({ page }: { page: DuelPage }): VNode {
  const { maker, opponent, theyStart } = page;
  // Back may bring the page back as it was left.
  useWindowEvent("pagehide", () => opponent || maker.entry.reset());
  const choices = <Choices page={page} />;
  if (opponent) {
    const about = sentences(
      page.needsServer ? _("Master needs a connection for these rules.") : opponent.about,
      theyStart.value ? _("You go second.") : _("You start."),
    );
    return <MakerView maker={maker} choices={choices} about={about} />;
  }
  const [player, breaker] = page.stage === "making" ? [1, 2] : [2, 1];
  return (
    <MakerView
      maker={maker}
      choices={choices}
      about={_("Player {breaker}, look away!", { breaker })}
      prompt={wordsOf(maker.rules).ofPlayer(player)}
    />
  );
}

function Playing({ page, table }: { page: DuelPage; table: DuelTable }): VNode {
  const { whole, hasEnded } = table;
  const next = hasEnded && outcomeOf(whole) === "won" && nextOpponent(whole.duel.opponent);
  const actions = (
    <>
      <ShareDuel table={table} path={`${page.mode.path}?rules=${whole.rules}&opponent=${whole.duel.opponent}`} />
      <Button look={next ? "" : "primary"} onClick={() => page.rematch()}>{_("Rematch")}</Button>
      {next && (
        <Button look="primary" onClick={() => page.takeOn(next)}>
          {_("Next opponent: {name}", { name: next.title })}
          <Icon name="onward" />
        </Button>
      )}
    </>
  );
  return <DuelTableView table={table} actions={actions} />;
}

export function DuelView({ page }: { page: DuelPage }): VNode | null {
  const { stage, table, maker: { rules } } = page;
  if (stage === "loading") return null;
  const isUnderWay = table ? !table.hasEnded : stage !== "making";
  return (
    <>
      <Heading app={page.app} subtitle={table ? duelSubtitle(table) : facts.kinds[rules.kind].title}>
        {isUnderWay && <MenuItem icon="again" onClick={() => page.startAnother()}>{_("New game")}</MenuItem>}
        <ResignItem table={table} />
      </Heading>
      {(stage === "making" || stage === "making-second") && <Making page={page} />}
      {stage === "handover" && (
        <Layout stage="handover" rules={rules}>
          <Handover player={2} onReady={() => page.handOver()} />
        </Layout>
      )}
      {table && <Playing page={page} table={table} />}
    </>
  );
}
