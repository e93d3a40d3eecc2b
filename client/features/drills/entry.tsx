import { startPage } from "../shell/start.tsx";
import { DrillsPage } from "./controller.ts";
import { DrillsView } from "./view.tsx";

export function start(): void {
  startPage((app) => {
    const page = new DrillsPage(app);
    page.start();
    return <DrillsView page={page} />;
  });
}
