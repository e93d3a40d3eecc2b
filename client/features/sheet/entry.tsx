import { startPage } from "../shell/start.tsx";
import { SheetPage } from "./controller.ts";
import { SheetView } from "./view.tsx";

export function start(): void {
  startPage((app) => {
    const page = new SheetPage(app);
    page.make();
    return <SheetView page={page} />;
  });
}
