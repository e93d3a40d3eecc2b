import { startPage } from "../shell/start.tsx";
import { JuniorPage } from "./controller.ts";
import { JuniorView } from "./view.tsx";

export function start(): void {
  startPage((app) => {
    const page = new JuniorPage(app, app.mode);
    page.start();
    return <JuniorView page={page} />;
  });
}
