import { watchDay } from "../../platform/day-watch.ts";
import { Installer } from "../../platform/installing.ts";
import { startPage } from "../shell/start.tsx";
import { DailyPuzzlePage } from "./controller.ts";
import { DailyPuzzleView } from "./view.tsx";

export function start(): void {
  startPage((app) => {
    const page = new DailyPuzzlePage(app, app.mode);
    page.start();
    watchDay(app);
    return <DailyPuzzleView page={page} installer={new Installer()} />;
  });
}
