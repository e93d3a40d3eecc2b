/** A run through some of the course's topics: for each an example, and then exercises that a seed draws. */

import { seeded } from "./chance.ts";
import { rulesOf } from "./facts.ts";
import { sortedBy } from "./lists.ts";
import { randomRenaming } from "./renaming.ts";
import type { Complete, Random, Schemas } from "./types.ts";

export type Course = Complete<Schemas["Course"]>;
/** By the kind of game. */
export type Courses = Record<string, Course>;
export type Chapter = Course["chapters"][number];
export type Topic = Course["topics"][string];
export type Exercise = Topic["exercises"][number];
export type Pick = Exercise["picks"][number];

export interface Stage {
  topic: Topic;
  exercise: Exercise;
  /** It is shown with its answer. */
  isExample: boolean;
}

const EXERCISES_IN_A_RUN = 4;
const FIELDS_WITH_SYMBOLS = ["symbol", "guess", "code", "secret", "left"];

/** Its sentences hold their symbols apart from their words, so they change with its rows. */
function renamed(exercise: Exercise, rename: (code: string) => string): Exercise {
  return JSON.parse(JSON.stringify(exercise), (field, value) => {
    if (!value || !FIELDS_WITH_SYMBOLS.includes(field)) return value;
    return Array.isArray(value) ? value.map(rename) : rename(value);
  });
}

/** Single symbols and counts stand in their own order, and other picks in any. */
function withPicksMixed(exercise: Exercise, random: Random): Exercise {
  const placeOf = ({ code, count }: Pick) => count ?? (code?.length === 1 ? Number(code) : random());
  return { ...exercise, picks: sortedBy(exercise.picks, placeOf) };
}

export function stagesOf(course: Course, topics: string[], seed: number): Stage[] {
  const random = seeded(seed);
  return topics.map((name) => course.topics[name]).flatMap((topic) => {
    const [example, ...others] = topic.exercises;
    const drawn = sortedBy(others, random).slice(0, Math.ceil(EXERCISES_IN_A_RUN / topics.length));
    // The book has the plainest first.
    const exercises = others.filter((exercise) => drawn.includes(exercise))
      .map((exercise) => withPicksMixed(renamed(exercise, randomRenaming(rulesOf(course), random)), random));
    return [example, ...exercises].map((exercise) => ({ topic, exercise, isExample: exercise === example }));
  });
}
