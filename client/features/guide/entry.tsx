import { startPage } from "../shell/start.tsx";
import { GuidePage } from "./controller.ts";
import { GuideView } from "./view.tsx";

export function start(): void {
  startPage((app) => <GuideView page={new GuidePage(app)} />);
}
