/** Sentences, marked for gettext, and figures and dates in the page's language. Each sentence names its values as `{name}`. */

import { facts } from "../model/facts.ts";

export type Values = Record<string, string | number>;
/** A part that does not apply may stand in a list as anything falsy. */
export type Optional = string | 0 | false | null | undefined;

const NAMED = /\{(\w+)\}/g;

// Making these slows a phone, so each waits until it is needed.
let figures: Intl.NumberFormat | undefined;
let plurals: Intl.PluralRules | undefined;

/** For `Intl`. The site's English is British. */
export function locale(): string {
  return facts.language === "en" ? "en-GB" : facts.language;
}

/** The server groups the digits of a thousand in every language, so this does too. */
export function figure(number: number): string {
  figures ??= new Intl.NumberFormat(locale(), { useGrouping: true });
  return figures.format(number);
}

export function decimal(number: number, places: number): string {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return number.toLocaleString(locale(), { ...digits, useGrouping: true });
}

/** None, if it is not translated. */
function formsOf(message: string): string[] {
  return Object.hasOwn(facts.messages, message) ? [facts.messages[message]].flat() : [];
}

/** A name with no value stays, for a picture to take its place. */
function filled(text: string, values: Values): string {
  return text.replace(NAMED, (whole, name) => {
    const value = values[name] ?? whole;
    return typeof value === "number" ? figure(value) : value;
  });
}

export function _(message: string, values: Values = {}): string {
  return filled(formsOf(message)[0] ?? message, values);
}

/** For a word that has several meanings. */
export function pgettext(context: string, message: string): string {
  return formsOf(`${context}\u0004${message}`)[0] ?? message;
}

function pluralForm(forms: string[], count: number): string | undefined {
  if (!forms.length) return undefined;
  plurals ??= new Intl.PluralRules(locale());
  return forms[facts.forms[plurals.select(count)]] ?? forms.at(-1);
}

/** The count is named `{count}`. */
export function ngettext(one: string, many: string, count: number, values: Values = {}): string {
  const english = count === 1 ? one : many;
  return filled(pluralForm(formsOf(one), count) ?? english, { count, ...values });
}

function present(parts: Optional[]): string[] {
  return parts.filter((part): part is string => Boolean(part));
}

/** Whole sentences, one after another. */
export function sentences(...parts: Optional[]): string {
  return present(parts).reduce((sentence, next) => sentence ? _("{sentence} {next}", { sentence, next }) : next, "");
}

export function withCommas(...parts: Optional[]): string {
  return present(parts).reduce((item, next) => item ? _("{item}, {next}", { item, next }) : next, "");
}

/** Separate notes on one line. */
export function notes(...parts: Optional[]): string {
  return present(parts).join(" · ");
}

/** Such as "1, 2 and 4". */
export function listed(items: (string | number)[], type?: Intl.ListFormatType): string {
  return new Intl.ListFormat(locale(), { type }).format(items.map(String));
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The player's own date at a moment. */
export function localDate(time: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(time).toLocaleDateString(locale(), parts);
}

const WHOLE_DATE: Intl.DateTimeFormatOptions = { day: "numeric", month: "long", year: "numeric" };

/** A UTC day, the same in every zone. */
export function utcDate(day: string, parts = WHOLE_DATE): string {
  return localDate(day, { ...parts, timeZone: "UTC" });
}
