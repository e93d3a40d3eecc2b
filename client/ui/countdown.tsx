import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { addDays, DAY, dayAt } from "../model/days.ts";
import { facts } from "../model/facts.ts";
import { _, locale } from "../platform/text.ts";
import { useRedraw } from "./controls.tsx";

/** The time until the next day's dailies. */
export function Countdown({ now, isBrief }: { now: () => Date; isBrief?: boolean }): VNode {
  const redraw = useRedraw();
  useEffect(() => {
    const timer = setInterval(redraw, 1000);
    return () => clearInterval(timer);
  }, []);
  const moment = now();
  const midnight = new Date(addDays(dayAt(moment), 1));
  const left = new Date(Math.min(midnight.getTime() - moment.getTime(), DAY - 1)).toISOString().slice(11, 19);
  if (isBrief) return <span class="countdown" role="timer">{_("New in {left}", { left })}</span>;
  // The player's own variety of the language decides between 12 and 24 hours.
  const variety = navigator.languages.find((tag) => tag.startsWith(`${facts.language}-`)) ?? locale();
  const local = midnight.toLocaleTimeString(variety, { hour: "numeric", minute: "2-digit" });
  return <p class="countdown quiet" role="timer">{_("New dailies in {left}, at {local} your time", { left, local })}
  </p>;
}
