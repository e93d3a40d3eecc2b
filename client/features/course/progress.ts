/** How far the player has come in one game's course. */

import type { Chapter, Course, Courses } from "../../model/course.ts";
import { rulesOf } from "../../model/facts.ts";
import type { Rules } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { KEYS } from "../../storage/keys.ts";

/** The kind that is `named`, if there is one, or else the latest choice. */
export function kindOf({ prefs }: App, courses: Courses, named: string | null = null): string {
  const kinds = Object.keys(courses);
  return [named ?? "", prefs.get(KEYS.kindAtHome)].find((kind) => kinds.includes(kind)) ?? kinds[0];
}

export class Progress {
  readonly rules: Rules;

  constructor(private readonly app: App, readonly course: Course) {
    this.rules = rulesOf(course);
  }

  get chapters(): Chapter[] {
    return this.course.chapters;
  }

  get done(): number {
    return this.chapters.filter((chapter) => this.isDone(chapter)).length;
  }

  /** The first that is not done, looking from `last` on and then from the start. */
  nextAfter(last?: Chapter): Chapter | undefined {
    const later = last ? this.chapters.slice(this.numberOf(last)) : [];
    return [...later, ...this.chapters].find((chapter) => !this.isDone(chapter));
  }

  /** From 1. */
  numberOf(chapter: Chapter): number {
    return this.chapters.indexOf(chapter) + 1;
  }

  addressOf({ id }: Chapter): string {
    return `/learn/course?chapter=${id}&kind=${this.rules.kind}`;
  }

  isDone({ id }: Chapter): boolean {
    return this.app.prefs.get(KEYS.tick.of(this.#own(id))) !== null;
  }

  isBegun({ id }: Chapter): boolean {
    return Boolean(this.app.prefs.get(this.runKey(id))?.stage);
  }

  runKey(id: string): ReturnType<typeof KEYS.run.of> {
    return KEYS.run.of(this.#own(id));
  }

  tick(chapter: Chapter): void {
    if (this.isDone(chapter)) return;
    this.app.prefs.set(KEYS.tick.of(this.#own(chapter.id)), { format: 1, day: this.app.clock.today() });
  }

  #own(id: string): string {
    return `${this.rules.kind}.${id}`;
  }
}
