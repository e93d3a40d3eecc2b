import { watchDay } from "../../platform/day-watch.ts";
import { startPage } from "../shell/start.tsx";
import { ArchivePage } from "./controller.ts";
import { ArchiveView } from "./view.tsx";

export function start(): void {
  startPage((app) => {
    const page = new ArchivePage(app, app.mode);
    page.start();
    watchDay(app);
    return <ArchiveView page={page} />;
  });
}
