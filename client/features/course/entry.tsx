import type { Courses } from "../../model/course.ts";
import { hasSlot } from "../../ui/frame.tsx";
import { startPage } from "../shell/start.tsx";
import { ChapterPage } from "./controller.ts";
import { PathView } from "./path-view.tsx";
import { PathPage } from "./path.ts";
import { ChapterView } from "./view.tsx";

/** From a script of its own, in the page's language. */
declare const pegwiseCourses: Courses;

export function start(): void {
  startPage((app) => {
    if (!hasSlot("title")) return <PathView page={new PathPage(app, pegwiseCourses)} />;
    return <ChapterView page={new ChapterPage(app, pegwiseCourses)} />;
  });
}
