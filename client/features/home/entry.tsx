import { watchDay } from "../../platform/day-watch.ts";
import { startPage } from "../shell/start.tsx";
import { HomePage } from "./controller.ts";
import { HomeView } from "./view.tsx";

export function start(): void {
  startPage((app) => {
    const page = new HomePage(app);
    page.start();
    watchDay(app);
    return <HomeView page={page} />;
  });
}
