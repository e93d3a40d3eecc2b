import { watchDay } from "../../platform/day-watch.ts";
import { startPage } from "../shell/start.tsx";
import { PuzzleArchivePage } from "./controller.ts";
import { PuzzleArchiveView } from "./view.tsx";

export function start(): void {
  startPage((app) => {
    const page = new PuzzleArchivePage(app, app.mode);
    page.start();
    watchDay(app);
    return <PuzzleArchiveView page={page} />;
  });
}
