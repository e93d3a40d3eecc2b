import { startPage } from "../shell/start.tsx";
import { PuzzlesPage } from "./controller.ts";
import { PuzzlesView } from "./view.tsx";

export function start(): void {
  startPage((app) => {
    const page = new PuzzlesPage(app);
    page.start();
    return <PuzzlesView page={page} />;
  });
}
