import { watchDay } from "../../platform/day-watch.ts";
import { Installer } from "../../platform/installing.ts";
import { startPage } from "../shell/start.tsx";
import { DailyPage } from "./controller.ts";
import { DailyView } from "./view.tsx";

export function start(): void {
  startPage((app) => {
    const page = new DailyPage(app, app.mode);
    page.start();
    watchDay(app);
    return <DailyView page={page} installer={new Installer()} />;
  });
}
