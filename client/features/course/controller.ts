/** A chapter, or one topic that is practised alone. */

import { computed, signal } from "@preact/signals";
import { type Chapter, type Courses, type Pick, type Stage, stagesOf } from "../../model/course.ts";
import { facts } from "../../model/facts.ts";
import type { App } from "../../platform/app.ts";
import { type Spot, Walk } from "../../ui/reasons/walk.ts";
import { kindOf, Progress } from "./progress.ts";

interface Run {
  seed: number;
  /** From 0. Once it is past the last, the run is over. */
  stage: number;
  /** At this stage, by their places among its picks. */
  picked: number[];
  /** How many exercises took more than one try. */
  slips: number;
}

/** In the history's entry, so that a reload shows the end again while a new visit starts afresh. */
const SLIPS_AT_THE_END = "slips";

function topicAt(anchor: string | null): string {
  return Object.keys(facts.techniques).find((name) => facts.techniques[name].anchor === anchor) ?? anchor ?? "";
}

export class ChapterPage {
  readonly progress: Progress;
  /** None for a topic that is no whole chapter. */
  readonly chapter: Chapter | undefined;
  readonly #topics: string[];
  readonly #run = signal<Run>({ seed: 0, stage: 0, picked: [], slips: 0 });
  readonly #seed = computed(() => this.#run.value.seed);
  readonly #stages = computed(() => stagesOf(this.progress.course, this.#topics, this.#seed.value));
  readonly #stage = computed(() => this.stages.at(this.place));
  readonly #walk = computed(() => new Walk(this.stage ? [this.stage.exercise.working] : []));

  /** An address that names nothing opens the chapter that is next. */
  constructor(private readonly app: App, courses: Courses) {
    const { navigation } = app;
    const topic = topicAt(navigation.query("for"));
    const chosen = courses[kindOf(app, courses, navigation.query("kind"))];
    // A few techniques need repeats, or the lack of them, so only one game has them.
    const withTopic = [chosen, ...Object.values(courses)].find(({ topics }) => Object.hasOwn(topics, topic));
    this.progress = new Progress(app, withTopic ?? chosen);
    const { chapters } = this.progress;
    this.chapter = withTopic
      ? chapters.find(({ topics }) => topics.join() === topic)
      : chapters.find(({ id }) => id === navigation.query("chapter")) ?? this.progress.nextAfter() ?? chapters[0];
    this.#topics = this.chapter?.topics ?? [topic];
    this.#resume();
  }

  get title(): string {
    return this.chapter?.title ?? this.stages[0].topic.title;
  }

  get stages(): Stage[] {
    return this.#stages.value;
  }

  /** From 0. */
  get place(): number {
    return this.#run.value.stage;
  }

  /** None at the end. */
  get stage(): Stage | undefined {
    return this.#stage.value;
  }

  /** Through the working of the stage. */
  get walk(): Walk {
    return this.#walk.value;
  }

  get picked(): Pick[] {
    return this.#run.value.picked.flatMap((place) => this.stage?.exercise.picks[place] ?? []);
  }

  /** The pick that the board is about. */
  get shown(): Pick | undefined {
    return this.stage?.isExample ? this.stage.exercise.picks.find((pick) => !pick.objection) : this.picked.at(-1);
  }

  get isSolved(): boolean {
    return Boolean(this.shown && !this.shown.objection);
  }

  /** What the board points at. */
  get spot(): Spot | undefined {
    // A reply's working names every peg, and to light them all would point at none.
    const isOfEveryPeg = this.stage?.exercise.secret && this.walk.line === null;
    return this.shown && !isOfEveryPeg ? this.shown.objection ?? this.walk.spot : undefined;
  }

  get score(): { right: number; exercises: number } {
    const exercises = this.stages.filter(({ isExample }) => !isExample).length;
    return { right: exercises - this.#run.value.slips, exercises };
  }

  /** A wrong one may be picked again, to see its objection again. */
  pick(place: number): void {
    const pick = this.stage?.exercise.picks[place];
    if (!pick || this.isSolved) return;
    const { picked, slips } = this.#run.value;
    const isSlip = pick.objection && !picked.length;
    this.#change({ picked: [...picked.filter((other) => other !== place), place], slips: isSlip ? slips + 1 : slips });
  }

  next(): void {
    if (!this.isSolved) return;
    if (this.walk.hasMoreLines) return this.walk.nextLine();
    this.#change({ stage: this.place + 1, picked: [] });
    if (this.stage) return;
    if (this.chapter) this.progress.tick(this.chapter);
    this.app.prefs.drop(this.#key);
    this.app.navigation.note(SLIPS_AT_THE_END, this.#run.value.slips);
  }

  /** With other exercises. */
  startAgain(): void {
    this.app.navigation.note(SLIPS_AT_THE_END, null);
    this.#change(this.#newRun());
  }

  get #key(): ReturnType<Progress["runKey"]> {
    return this.progress.runKey(this.chapter?.id ?? `for.${this.#topics[0]}`);
  }

  #newRun(): Run {
    return { seed: this.app.random(), stage: 0, picked: [], slips: 0 };
  }

  #resume(): void {
    const slips = this.app.navigation.noted(SLIPS_AT_THE_END);
    const stored = this.app.prefs.get(this.#key);
    const { length } = this.stages;
    if (typeof slips === "number") this.#run.value = { ...this.#newRun(), stage: length, slips };
    else this.#run.value = stored && stored.stage < length ? stored : this.#newRun();
  }

  #change(changes: Partial<Run>): void {
    this.#run.value = { ...this.#run.value, ...changes };
    this.app.prefs.set(this.#key, this.#run.value);
  }
}
