/** Learn: the path of chapters, for the game that is chosen. */

import type { Courses } from "../../model/course.ts";
import type { App } from "../../platform/app.ts";
import { KEYS } from "../../storage/keys.ts";
import { kindOf, Progress } from "./progress.ts";

export class PathPage {
  constructor(private readonly app: App, private readonly courses: Courses) {}

  get progress(): Progress {
    return new Progress(this.app, this.courses[kindOf(this.app, this.courses)]);
  }

  chooseKind(kind: string): void {
    this.app.prefs.set(KEYS.kindAtHome, kind);
  }
}
