import { startPage } from "../shell/start.tsx";
import { FriendPage } from "./controller.ts";
import { FriendView } from "./view.tsx";

export function start(): void {
  startPage((app) => {
    const page = new FriendPage(app, app.mode);
    page.start();
    return <FriendView page={page} />;
  });
}
