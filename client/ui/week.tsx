/** This week's dailies, a day at a glance. */

import type { VNode } from "preact";
import type { WeekDay } from "../model/week.ts";
import { _, utcDate } from "../platform/text.ts";
import { Icon } from "./controls.tsx";
import { classes } from "./hooks.ts";

const ICONS = { won: "check", played: "dash", open: null };

function dayWords({ day, state }: WeekDay): string {
  const date = utcDate(day, { weekday: "long" });
  if (state === "won") return _("{date}: cracked", { date });
  return state === "played" ? _("{date}: played", { date }) : _("{date}: not played", { date });
}

export function Week({ days, today }: { days: WeekDay[]; today: string }): VNode {
  return (
    <div class="week" role="group" aria-label={_("This week")}>
      {days.map((each) => {
        const icon = ICONS[each.state];
        return (
          <span
            key={each.day}
            class={classes(each.state, each.day === today && "now")}
            role="img"
            aria-label={dayWords(each)}
          >
            {utcDate(each.day, { weekday: "narrow" })}
            <i>{icon && <Icon name={icon} />}</i>
          </span>
        );
      })}
    </div>
  );
}
