import type { Trees } from "../../model/opponents.ts";
import { startPage } from "../shell/start.tsx";
import { DuelPage } from "./controller.ts";
import { DuelView } from "./view.tsx";

/** From a script of its own. */
declare const pegwiseTrees: Trees;

export function start(): void {
  startPage((app) => {
    const page = new DuelPage(app, pegwiseTrees);
    page.start();
    return <DuelView page={page} />;
  });
}
