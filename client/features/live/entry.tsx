import { startPage } from "../shell/start.tsx";
import { LivePage } from "./controller.ts";
import { LiveView } from "./view.tsx";

export function start(): void {
  startPage((app) => {
    const page = new LivePage(app);
    page.start();
    document.addEventListener("visibilitychange", () => document.hidden || page.room?.line.catchUp());
    addEventListener("online", () => page.room?.line.catchUp());
    return <LiveView page={page} />;
  });
}
