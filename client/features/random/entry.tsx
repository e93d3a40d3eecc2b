import { startPage } from "../shell/start.tsx";
import { RandomPage } from "./controller.ts";
import { RandomView } from "./view.tsx";

export function start(): void {
  startPage((app) => {
    const page = new RandomPage(app, app.mode);
    page.start();
    return <RandomView page={page} />;
  });
}
