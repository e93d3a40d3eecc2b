import { startPage } from "../shell/start.tsx";
import { HelperPage } from "./controller.ts";
import { HelperView } from "./view.tsx";

export function start(): void {
  startPage((app) => {
    const page = new HelperPage(app);
    page.start();
    return <HelperView page={page} />;
  });
}
