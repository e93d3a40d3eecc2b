import { startPage } from "../shell/start.tsx";
import { ComputerPage } from "./controller.ts";
import { ComputerView } from "./view.tsx";

export function start(): void {
  startPage((app) => {
    const page = new ComputerPage(app, app.mode);
    page.start();
    return <ComputerView page={page} />;
  });
}
