import { watchDay } from "../../platform/day-watch.ts";
import { startPage } from "../shell/start.tsx";
import { StatsPage } from "./controller.ts";
import { StatsView } from "./view.tsx";

export function start(): void {
  startPage((app) => {
    const page = new StatsPage(app);
    page.start();
    watchDay(app);
    return <StatsView page={page} />;
  });
}
