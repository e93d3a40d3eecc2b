/** For each kind of page: how its controller starts, its view, and the row that the keyboard fills. */

import { h } from "preact";
import { ArchivePage } from "../../../client/features/archive/controller.ts";
import { ArchiveView } from "../../../client/features/archive/view.tsx";
import { ComputerPage } from "../../../client/features/computer/controller.ts";
import { ComputerView } from "../../../client/features/computer/view.tsx";
import { ChapterPage } from "../../../client/features/course/controller.ts";
import { PathView } from "../../../client/features/course/path-view.tsx";
import { PathPage } from "../../../client/features/course/path.ts";
import { ChapterView } from "../../../client/features/course/view.tsx";
import { DailyPage } from "../../../client/features/daily/controller.ts";
import { DailyView } from "../../../client/features/daily/view.tsx";
import { DailyPuzzlePage } from "../../../client/features/daily-puzzle/controller.ts";
import { DailyPuzzleView } from "../../../client/features/daily-puzzle/view.tsx";
import { DrillsPage } from "../../../client/features/drills/controller.ts";
import { DuelPage } from "../../../client/features/duel/controller.ts";
import { DuelView } from "../../../client/features/duel/view.tsx";
import { DrillsView } from "../../../client/features/drills/view.tsx";
import { FriendPage } from "../../../client/features/friend/controller.ts";
import { FriendView } from "../../../client/features/friend/view.tsx";
import { GuidePage } from "../../../client/features/guide/controller.ts";
import { GuideView } from "../../../client/features/guide/view.tsx";
import { HelperPage } from "../../../client/features/helper/controller.ts";
import { HelperView } from "../../../client/features/helper/view.tsx";
import { HomePage } from "../../../client/features/home/controller.ts";
import { HomeView } from "../../../client/features/home/view.tsx";
import { JuniorPage } from "../../../client/features/junior/controller.ts";
import { JuniorView } from "../../../client/features/junior/view.tsx";
import { LivePage } from "../../../client/features/live/controller.ts";
import { LiveView } from "../../../client/features/live/view.tsx";
import { PuzzleArchivePage } from "../../../client/features/puzzle-archive/controller.ts";
import { PuzzleArchiveView } from "../../../client/features/puzzle-archive/view.tsx";
import { PuzzlesPage } from "../../../client/features/puzzles/controller.ts";
import { PuzzlesView } from "../../../client/features/puzzles/view.tsx";
import { RandomPage } from "../../../client/features/random/controller.ts";
import { RandomView } from "../../../client/features/random/view.tsx";
import { Shell } from "../../../client/features/shell/shell.tsx";
import { StatsPage } from "../../../client/features/stats/controller.ts";
import { StatsView } from "../../../client/features/stats/view.tsx";
import { TwoPlayersPage } from "../../../client/features/two-players/controller.ts";
import { TwoPlayersView } from "../../../client/features/two-players/view.tsx";
import { Installer } from "../../../client/platform/installing.ts";
import trees from "../../../src/pegwise/opponents/trees.json" with { type: "json" };

export const CLASSIC = "/mastermind";
export const CODE = "/mastermind/daily";
export const CODE_ARCHIVE = "/mastermind/archive";
export const COMPUTER = "/mastermind/computer";
export const GUIDE = "/start";
export const JUNIOR = "/mastermind/junior";
export const TWO_PLAYERS = "/mastermind/two-players";
export const TEN_GUESS = "/bulls-and-cows";
export const NUMBER = "/bulls-and-cows/daily";
export const NUMBER_ARCHIVE = "/bulls-and-cows/archive";
export const PRACTICE = "/bulls-and-cows/practice";
export const PUZZLE = "/puzzles/daily";
export const PUZZLE_ARCHIVE = "/puzzles/archive";

const KINDS = [
  { paths: ["/"], Page: HomePage, View: HomeView },
  { paths: ["/stats"], Page: StatsPage, View: StatsView },
  { paths: ["/learn"], Page: PathPage, View: PathView, given: () => globalThis.pegwiseCourses },
  { paths: ["/learn/course"], Page: ChapterPage, View: ChapterView, given: () => globalThis.pegwiseCourses },
  { paths: [GUIDE], Page: GuidePage, View: GuideView, entryOf: (page) => page.entry },
  { paths: [JUNIOR], Page: JuniorPage, View: JuniorView },
  { paths: [CLASSIC, TEN_GUESS, PRACTICE], Page: RandomPage, View: RandomView },
  { paths: [CODE, NUMBER], Page: DailyPage, View: DailyView },
  { paths: [CODE_ARCHIVE, NUMBER_ARCHIVE], Page: ArchivePage, View: ArchiveView },
  { paths: [PUZZLE], Page: DailyPuzzlePage, View: DailyPuzzleView },
  { paths: [PUZZLE_ARCHIVE], Page: PuzzleArchivePage, View: PuzzleArchiveView },
  { paths: ["/puzzles"], Page: PuzzlesPage, View: PuzzlesView },
  { paths: ["/helper"], Page: HelperPage, View: HelperView, entryOf: (page) => page.entry },
  { paths: [TWO_PLAYERS], Page: TwoPlayersPage, View: TwoPlayersView, entryOf: (page) => page.maker.entry },
  { paths: ["/duel"], Page: DuelPage, View: DuelView, given: () => trees, entryOf: (page) => page.maker.entry },
  {
    paths: ["/puzzles/yours"],
    Page: DrillsPage,
    View: DrillsView,
    entryOf: (page) => page.training.value.retry.entry,
  },
  {
    paths: [COMPUTER],
    Page: ComputerPage,
    View: ComputerView,
    entryOf: (page) => page.game ? page.prediction : page.maker.entry,
  },
  {
    paths: ["/live", "/join"],
    Page: LivePage,
    View: LiveView,
    tableOf: (page) => page.room?.own.table.value,
    entryOf: (page) => page.room.maker.entry,
  },
  {
    paths: ["/friend"],
    Page: FriendPage,
    View: FriendView,
    tableOf: (page) => page.screen.value.round?.table,
    entryOf: (page) => page.screen.value.maker.entry,
  },
];

/** As the page's `entry.tsx` does. */
export function startPage(app, path) {
  const { Page, View, tableOf = (page) => page.table, entryOf, given } = KINDS.find(({ paths }) =>
    paths.includes(path)
  );
  const page = new Page(app, given?.() ?? app.mode);
  const installer = new Installer();
  page.start?.();
  return {
    page,
    table: () => tableOf(page),
    entry: () => tableOf(page)?.entry ?? entryOf(page),
    view: () => h(Shell, { app }, h(View, { page, installer })),
  };
}
