import type { ComponentChildren, VNode } from "preact";
import { attemptsOn, firstAttemptOn, streaks } from "../../model/dailies.ts";
import { facts } from "../../model/facts.ts";
import { attemptOf, type GameRecord, isBegun, isLate, isOver, isWon } from "../../model/records.ts";
import { bestCount } from "../../model/tally.ts";
import { weekOf } from "../../model/week.ts";
import type { Installer } from "../../platform/installing.ts";
import { _ } from "../../platform/text.ts";
import { FigureRow, type Value } from "../../ui/charts.tsx";
import { Link, LinkButton, OfferLink } from "../../ui/controls.tsx";
import { Countdown } from "../../ui/countdown.tsx";
import { Notice } from "../../ui/frame.tsx";
import { MenuItem } from "../../ui/menu.tsx";
import { StreakLink } from "../../ui/streak.tsx";
import { Week } from "../../ui/week.tsx";
import { dailyWords } from "../../ui/words/games.ts";
import { Heading } from "../play/heading.tsx";
import { ChallengeItem, Result, ShareButtons } from "../play/result.tsx";
import { TableView } from "../play/table-view.tsx";
import type { Table } from "../play/table.ts";
import { archiveWords, type DailyPage } from "./controller.ts";
import { Safekeeping } from "./safekeeping.tsx";

interface DailyProps {
  page: DailyPage;
  installer: Installer;
}

/** Today's game, beside an earlier game; or yesterday's unfinished one. */
export function OtherDay({ page, day }: { page: DailyPage; day: string }): VNode | null {
  const today = page.app.clock.today();
  const { leftOver } = page;
  if (day !== today) {
    return (
      <Notice>
        {day < today ? _("A new day has begun.") : _("This game’s day is still to come.")}
        <OfferLink label={_("Play today’s")} take={() => page.openToday()} />
      </Notice>
    );
  }
  return leftOver && (
    <Notice>
      {_("Yesterday’s is unfinished.")}
      <OfferLink label={_("Finish it")} take={() => page.open(leftOver)} />
    </Notice>
  );
}

function ReplayItem({ page, table: { record, hasEnded } }: { page: DailyPage; table: Table }): VNode | null {
  if (!hasEnded || !page.mode.replays || record.day !== page.app.clock.today()) return null;
  const label = isBegun(page.replay) ? _("Continue your replay") : _("Replay this code");
  return <MenuItem icon="again" onClick={() => page.open(page.replay)}>{label}</MenuItem>;
}

/** Once a day has been replayed. */
function Attempts({ records, day }: { records: GameRecord[]; day: string | null }): VNode | null {
  const attempts = attemptsOn(records, day);
  const first = firstAttemptOn(records, day);
  if (!first || attempts.filter(isOver).length < 2) return null;
  const figures: [string, Value][] = [
    [_("First attempt"), isWon(first) ? first.turns.length : _("Lost")],
    [_("Best of the day"), bestCount(attempts)],
  ];
  return <FigureRow figures={figures} />;
}

function Standing({ page, installer, table: { record } }: DailyProps & { table: Table }): VNode {
  const { records, app } = page;
  const today = app.clock.today();
  const streak = streaks(records, today).current;
  return (
    <>
      <Attempts records={records} day={record.day} />
      <div class="standing">
        <Week days={weekOf(records, today)} today={today} />
        <StreakLink days={streak} />
      </div>
      <Safekeeping app={app} installer={installer} streak={streak} />
    </>
  );
}

interface ResultProps extends DailyProps {
  table: Table;
  headline?: string;
  sharing: ComponentChildren;
}

export function DailyResult(props: ResultProps): VNode {
  const { page, table, headline, sharing } = props;
  const { next, app: { clock } } = page;
  const { record } = table;
  const actions = (
    <>
      {sharing}
      <LinkButton look="primary" href={next.path}>{_("Next: {title}", { title: next.title })}</LinkButton>
    </>
  );
  return (
    <Result table={table} headline={headline} actions={actions}>
      {attemptOf(record) === 1 && isLate(record) && <p class="quiet">{archiveWords()}</p>}
      {page.race && (
        <p id="race">
          {_("You are racing friends on this one.")}{" "}
          <Link href={`${facts.modes.friend.path}#of=${page.race.token}`}>{_("See the race")}</Link>
        </p>
      )}
      {page.isWhole && <Standing {...props} />}
      {!next.daily && <Countdown now={() => clock.now()} />}
    </Result>
  );
}

export function DailyView(props: DailyProps): VNode | null {
  const { page } = props;
  const { table } = page;
  const day = table?.record.day;
  if (!table || !day) return null;
  const first = firstAttemptOn(page.records, day);
  const sharing = first && <ShareButtons table={table} record={first} streak={page.streak} />;
  return (
    <>
      <Heading app={page.app} table={table} subtitle={dailyWords(table.rules, day, page.app.clock.today())}>
        {!page.race && <ChallengeItem table={table} />}
        <ReplayItem page={page} table={table} />
      </Heading>
      <OtherDay page={page} day={day} />
      <TableView table={table} result={<DailyResult {...props} table={table} sharing={sharing} />} />
    </>
  );
}
