import type { VNode } from "preact";
import { _, ngettext } from "../platform/text.ts";
import { Icon, Link } from "./controls.tsx";

/** Beside the week. It leads to the stats. */
export function StreakLink({ days }: { days: number }): VNode {
  return (
    <Link class="streak" href="/stats">
      <span>
        {days > 0 && <b>{ngettext("{count} day", "{count} days", days)}</b>}
        {days > 0 ? <small>{_("in a row")}</small> : <b>{_("Stats")}</b>}
      </span>
      <Icon name="next" />
    </Link>
  );
}
