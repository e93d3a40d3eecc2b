/** UTC days, written as `YYYY-MM-DD`, and months, as `YYYY-MM`. */

import { facts } from "./facts.ts";
import { unscramble } from "./scrambling.ts";
import type { Days, Rules } from "./types.ts";

export const DAY = 86_400_000;

export function dayAt(time: number | Date): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function isTime(value: unknown): value is string {
  return typeof value === "string" && !Number.isNaN(Date.parse(value));
}

export function isDay(value: unknown): value is string {
  return isTime(value) && dayAt(Date.parse(value)) === value;
}

export function addDays(day: string, days: number): string {
  return dayAt(Date.parse(day) + days * DAY);
}

function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY;
}

/** The first day is 1. */
export function dayNumber(day: string): number {
  return daysBetween(facts.first_day, day) + 1;
}

export function monthOf(day: string): string {
  return day.slice(0, 7);
}

export function addMonths(month: string, step: 1 | -1): string {
  return monthOf(addDays(`${month}-15`, 30 * step));
}

/** A day's code, or "" if it is not among those kept. */
export function dailyCode(kept: Days, { name, pegs }: Rules, day: string): string {
  const start = daysBetween(kept.first, day) * pegs;
  return start >= 0 ? unscramble(kept.codes[name] ?? "").slice(start, start + pegs) : "";
}
