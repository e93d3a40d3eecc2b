import { startPage } from "../shell/start.tsx";
import { TwoPlayersPage } from "./controller.ts";
import { TwoPlayersView } from "./view.tsx";

export function start(): void {
  startPage((app) => {
    const page = new TwoPlayersPage(app, app.mode);
    page.start();
    return <TwoPlayersView page={page} />;
  });
}
