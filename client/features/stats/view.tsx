import type { VNode } from "preact";
import { facts } from "../../model/facts.ts";
import { groupBy } from "../../model/lists.ts";
import { finishedAmong, type GameRecord, isOver } from "../../model/records.ts";
import { _, ngettext } from "../../platform/text.ts";
import { Button, LinkButton } from "../../ui/controls.tsx";
import { Slot } from "../../ui/frame.tsx";
import { ImportButton, ReportLine } from "../transfer/view.tsx";
import { DuelCard, ModeCard, PuzzleCard } from "./cards.tsx";
import type { StatsPage } from "./controller.ts";
import { History, PastGame } from "./history.tsx";
import { SkillCard } from "./skill-card.tsx";
import { StreaksCard } from "./streaks-card.tsx";

function Cards({ page, records }: { page: StatsPage; records: GameRecord[] }): VNode {
  const byMode = groupBy(records, ({ mode }) => mode);
  const finished = finishedAmong(records);
  const today = page.app.clock.today();
  const counted = Object.values(facts.modes).filter((mode) => mode.counts);
  return (
    <div class="cards">
      <SkillCard finished={finished} />
      <StreaksCard records={records} today={today} />
      {counted.map((mode) => <ModeCard key={mode.id} mode={mode} records={byMode.get(mode.id) ?? []} />)}
      <DuelCard records={finished} />
      <PuzzleCard mode={facts.modes.puzzle} records={byMode.get(facts.modes.puzzle.id) ?? []} />
      <History page={page} finished={finished} />
    </div>
  );
}

function NoGames({ page }: { page: StatsPage }): VNode {
  return (
    <section class="card centred" id="empty" aria-labelledby="empty-title">
      <h2 id="empty-title">{_("No finished games yet")}</h2>
      <p>{_("Your results will appear here. If you have played in another browser, bring your games along.")}</p>
      <div class="buttons">
        <LinkButton look="primary" href={facts.modes["daily-code"].path}>{_("Play today’s code")}</LinkButton>
        <ImportButton transfer={page.transfer}>{_("Import a file")}</ImportButton>
      </div>
    </section>
  );
}

function YourData({ page }: { page: StatsPage }): VNode {
  const { transfer } = page;
  return (
    <section class="card" aria-labelledby="data-title">
      <h2 id="data-title">{_("Your data")}</h2>
      <p class="quiet">
        {_(
          "Only this browser has your games, and it may clear them. Export is your backup, and Import merges.",
        )}
      </p>
      <div class="buttons">
        <Button onClick={() => transfer.export()}>{_("Export")}</Button>
        <ImportButton transfer={transfer} id="import-file">{_("Import")}</ImportButton>
        <Button id="erase-stats" onClick={() => page.erase()}>{_("Erase")}</Button>
      </div>
      <ReportLine transfer={transfer} />
    </section>
  );
}

function Unreadable({ count }: { count: number }): VNode {
  const text = ngettext(
    "{count} stored game could not be read. The rest are all here.",
    "{count} stored games could not be read. The rest are all here.",
    count,
  );
  return <p class="notice" id="unreadable">{text}</p>;
}

export function StatsView({ page }: { page: StatsPage }): VNode | null {
  if (!page.games) return null;
  const { records, whole, unreadable } = page.games;
  const pastGame = page.pastGame.value;
  const hasFinished = records.some(isOver);
  return (
    <Slot name="screen">
      <div class="wide stack" id="stats">
        {unreadable > 0 && <Unreadable count={unreadable} />}
        {whole && hasFinished && <Cards page={page} records={records} />}
        {whole && !hasFinished && <NoGames page={page} />}
        <YourData page={page} />
      </div>
      {pastGame && <PastGame page={page} {...pastGame} />}
    </Slot>
  );
}
