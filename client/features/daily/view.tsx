import type { VNode } from "preact";
import { attemptsOn, firstAttemptOn, runsOfWins, streaks } from "../../model/dailies.ts";
import { dailyModes, facts } from "../../model/facts.ts";
import { attemptOf, isBegun, isLate, isOver, isWon } from "../../model/records.ts";
import { bestCount, tally } from "../../model/tally.ts";
import type { Installer } from "../../platform/installing.ts";
import { _ } from "../../platform/text.ts";
import { FigureRow } from "../../ui/charts.tsx";
import { Button, Link, LinkButton, OfferLink } from "../../ui/controls.tsx";
import { Countdown } from "../../ui/countdown.tsx";
import { Notice } from "../../ui/frame.tsx";
import { Tallies } from "../../ui/tallies.tsx";
import { numberAndDate } from "../../ui/words/games.ts";
import { Heading } from "../play/heading.tsx";
import { ChallengeLink, countedGuesses, Result, ShareButtons } from "../play/result.tsx";
import { TableView } from "../play/table-view.tsx";
import type { Table } from "../play/table.ts";
import { archiveWords, type DailyPage } from "./controller.ts";
import { Safekeeping } from "./safekeeping.tsx";

interface DailyProps {
  page: DailyPage;
  installer: Installer;
}

/** Today's puzzle, beside an earlier game; or yesterday's unfinished one. */
function OtherDay({ page, day }: { page: DailyPage; day: string }): VNode | null {
  const today = page.app.clock.today();
  const { leftOver } = page;
  if (day !== today) {
    return (
      <Notice>
        {day < today ? _("A new puzzle is out.") : _("This puzzle’s day is still to come.")}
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

function Figures({ page, installer, table: { record } }: DailyProps & { table: Table }): VNode {
  const { records, app } = page;
  const attempts = attemptsOn(records, record.day);
  const first = firstAttemptOn(records, record.day);
  const streak = streaks(records, app.clock.today());
  return (
    <>
      {first && attempts.filter(isOver).length > 1 && (
        <FigureRow
          figures={[[_("First attempt"), isWon(first) ? first.turns.length : _("Lost")], [
            _("Best of the day"),
            bestCount(attempts),
          ]]}
        />
      )}
      {attemptOf(record) === 1 && <Tallies tally={tally(records)} streaks={streak} latest={countedGuesses(record)} />}
      <Safekeeping app={app} installer={installer} streak={streak.current} />
    </>
  );
}

function ReplayLink({ page }: { page: DailyPage }): VNode {
  const label = isBegun(page.replay) ? _("Continue your replay") : _("Replay this code");
  return <Button look="link" onClick={() => page.open(page.replay)}>{label}</Button>;
}

function DailyResult(props: DailyProps & { table: Table }): VNode {
  const { page, table } = props;
  const { mode, records, app: { clock } } = page;
  const { record } = table;
  const first = firstAttemptOn(records, record.day);
  const streak = page.isWhole ? runsOfWins(records).get(record.day ?? "") : undefined;
  const others = dailyModes().filter((other) => other !== mode);
  const actions = (
    <>
      {others.map(({ id, title, path }) => <LinkButton key={id} href={path}>{title}</LinkButton>)}
      {first && <ShareButtons table={table} record={first} streak={streak} isPrimary />}
    </>
  );
  const links = (
    <>
      {!page.race && <ChallengeLink record={record} />}
      {mode.replays && record.day === clock.today() && <ReplayLink page={page} />}
    </>
  );
  return (
    <Result table={table} actions={actions} links={links}>
      {attemptOf(record) === 1 && isLate(record) && <p class="quiet">{archiveWords()}</p>}
      {page.race && (
        <p id="race">
          {_("You are racing friends on this one.")}{" "}
          <Link href={`${facts.modes.friend.path}#of=${page.race.token}`}>{_("See the race")}</Link>
        </p>
      )}
      {page.isWhole && <Figures {...props} />}
      <Countdown now={() => clock.now()} />
    </Result>
  );
}

export function DailyView(props: DailyProps): VNode | null {
  const { table } = props.page;
  const day = table?.record.day;
  if (!table || !day) return null;
  return (
    <>
      <Heading subtitle={numberAndDate(day)} />
      <OtherDay page={props.page} day={day} />
      <TableView table={table} result={<DailyResult {...props} table={table} />} />
    </>
  );
}
