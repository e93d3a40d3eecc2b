import type { VNode } from "preact";
import { addDays, monthOf } from "../../model/days.ts";
import { facts } from "../../model/facts.ts";
import { range } from "../../model/lists.ts";
import { attemptOf, counts, type GameRecord, isHelped, isLate, isOver } from "../../model/records.ts";
import { placeInWeek } from "../../model/week.ts";
import { _, notes, sentences, utcDate } from "../../platform/text.ts";
import { IconButton, Link } from "../../ui/controls.tsx";
import { classes } from "../../ui/hooks.ts";
import { conditions } from "../../ui/words/games.ts";
import type { ArchivePage } from "./controller.ts";

type DayState = GameRecord["status"] | "new" | "unknown";

function signAndWords(state: DayState, isOnTheDay: boolean, values: { date: string; count: number }): [string, string] {
  switch (state) {
    case "won":
      return [
        `✓ ${values.count}`,
        isOnTheDay ? _("{date}: cracked in {count} on the day", values) : _("{date}: cracked in {count}", values),
      ];
    case "lost":
      return ["✗", _("{date}: not cracked", values)];
    case "playing":
      return ["…", _("{date}: unfinished", values)];
    case "new":
      return ["", _("{date}: not played", values)];
    case "unknown":
      return ["?", _("{date}: your games cannot be read", values)];
  }
}

/** A puzzle has no guesses to count. */
function puzzleSignAndWords(state: DayState, isOnTheDay: boolean, date: string): [string, string] {
  if (state === "won") {
    return ["✓", isOnTheDay ? _("{date}: solved on the day", { date }) : _("{date}: solved", { date })];
  }
  if (state === "lost") return ["✗", _("{date}: not solved", { date })];
  return signAndWords(state, isOnTheDay, { date, count: 0 });
}

/** `column` is from 1, for the month's first day. */
function Day({ page, day, column }: { page: ArchivePage; day: string; column?: number }): VNode {
  const { daily, mode } = page;
  const today = page.app.clock.today();
  const date = <span>{Number(day.slice(8))}</span>;
  const style = { gridColumnStart: column };
  if (day > today || day < facts.first_day) return <li class="future" style={style} aria-hidden="true">{date}</li>;
  const game = page.gameOn(day);
  const state = game?.status ?? (page.isWhole ? "new" : "unknown");
  const isDaily = game?.mode === daily.id;
  const isOnTheDay = isDaily && attemptOf(game) === 1 && !isLate(game);
  const isAided = game && (game.difficulty === "easy" || isHelped(game));
  const [sign, words] = mode.has_clues
    ? puzzleSignAndWords(state, isOnTheDay, utcDate(day))
    : signAndWords(state, isOnTheDay, { date: utcDate(day), count: game?.turns.length ?? 0 });
  const path = isDaily && !isOver(game) ? daily.path : mode.path;
  return (
    <li style={style}>
      <Link
        href={day === today ? daily.path : `${path}?day=${day}`}
        class={classes(state, isOnTheDay && counts(game) && "on-the-day")}
        aria-label={notes(words, ...game ? conditions(game) : [])}
        aria-current={day === today ? "date" : undefined}
      >
        {date}
        <small>{sign}{isAided && state === "won" && "*"}</small>
      </Link>
    </li>
  );
}

function Legend({ ofPuzzles }: { ofPuzzles: boolean }): VNode {
  const tick = ofPuzzles ? "✓" : "✓ 5";
  const [onTheDay, later, helped, lost] = ofPuzzles
    ? [_("solved on the day"), _("solved later"), _("with nudges or wrong answers"), _("not solved")]
    : [_("cracked on the day, in 5"), _("cracked later"), _("on easy, or with help"), _("not cracked")];
  return (
    <p class="quiet legend">
      <span>
        <b class="won on-the-day">{tick}</b> {onTheDay}
      </span>
      <span>
        <b class="won">{tick}</b> {later}
      </span>
      <span>
        <b class="won">{tick}*</b> {helped}
      </span>
      <span>
        <b class="lost">✗</b> {lost}
      </span>
    </p>
  );
}

export function Calendar({ page }: { page: ArchivePage }): VNode {
  const month = page.month.value;
  const first = `${month}-01`;
  const days = range(0, 30).map((index) => addDays(first, index)).filter((day) => monthOf(day) === month);
  const lead = placeInWeek(first);
  const weekdays = range(0, 6).map((index) => utcDate(addDays(first, index - lead), { weekday: "short" }));
  const streakNote = page.leftOver
    ? _("Yesterday’s unfinished game can still count for your streak. The others never touch it.")
    : _("Archive games never touch your streak.");
  const isEarliest = first <= facts.first_day;
  const isLatest = month >= monthOf(page.app.clock.today());
  return (
    <section class="card calendar" aria-labelledby="month">
      <div class="sheet-head">
        <IconButton icon="back" label={_("Earlier month")} disabled={isEarliest} onClick={() => page.turnMonth(-1)} />
        <h2 id="month" aria-live="polite">{utcDate(first, { month: "long", year: "numeric" })}</h2>
        <IconButton icon="next" label={_("Later month")} disabled={isLatest} onClick={() => page.turnMonth(1)} />
      </div>
      <p class="weekdays" id="weekdays" aria-hidden="true">{weekdays.map((name) => <span key={name}>{name}</span>)}</p>
      <ol id="days">
        {days.map((day) => <Day key={day} page={page} day={day} column={day === first ? lead + 1 : undefined} />)}
      </ol>
      <Legend ofPuzzles={page.mode.has_clues} />
      <p class="quiet">{sentences(_("Pick a day to play it, or to see your result."), streakNote)}</p>
    </section>
  );
}
