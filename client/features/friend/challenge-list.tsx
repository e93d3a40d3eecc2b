/** Your challenges: one entry for each match, with its score and what comes next. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Challenge, isKnown } from "../../model/challenges.ts";
import { rulesOf } from "../../model/facts.ts";
import { isUnderWay, type LinkMatch } from "../../model/link-matches.ts";
import { _, localDate, ngettext, notes } from "../../platform/text.ts";
import { Button, IconButton, Named } from "../../ui/controls.tsx";
import { classes } from "../../ui/hooks.ts";
import { hrefOf } from "./addresses.ts";
import type { FriendPage } from "./controller.ts";
import { Score, stepOf } from "./match-parts.tsx";
import { NameField } from "./names.tsx";

const AT_FIRST = 6;
const MORE_AT_ONCE = 12;

function Title({ match }: { match: LinkMatch }): VNode {
  const { race, role, from, results } = match.latest;
  const to = results.length === 1 ? results[0].name : "";
  if (isUnderWay(match)) return <Score match={match} />;
  if (race) return <>{_("A race")}</>;
  if (role === "made") return <Named sentence={to ? _("For {name}") : _("Your challenge")} name={to} />;
  return <Named sentence={from ? _("From {name}") : _("A friend’s challenge")} name={from} />;
}

function stateOf({ results, race }: Challenge): string {
  if (results.length === 1 && results[0].mine && !race) return _("Finished");
  return results.length ? ngettext("{count} result", "{count} results", results.length) : _("No result yet");
}

function standingOf(match: LinkMatch): { label: string; href: string; isToAct: boolean } {
  const { latest } = match;
  if (isUnderWay(match)) return { ...stepOf(match), isToAct: match.next !== "wait" };
  if (isKnown(latest)) return { label: stateOf(latest), href: hrefOf(latest.token), isToAct: false };
  const href = latest.role === "received" ? `#${latest.token}` : hrefOf(latest.token);
  return { label: _("Your turn"), href, isToAct: true };
}

function Item({ page, match }: { page: FriendPage; match: LinkMatch }): VNode {
  const { latest } = match;
  const { label, href, isToAct } = standingOf(match);
  const titleId = `title-${latest.token}`;
  // A table goes with the last of the matches that began from it.
  const canBeRemoved = isUnderWay(match) || page.mailbox.matches.onlyIn(match).length > 0;
  return (
    <li>
      <a href={href}>
        <span>
          <b id={titleId}>
            <Title match={match} />
          </b>
          <span class="quiet">
            {notes(localDate(latest.at, { day: "numeric", month: "short" }), rulesOf(latest).description)}
          </span>
        </span>
        <span class={classes("outcome", isToAct && "won")}>{label}</span>
      </a>
      {canBeRemoved && (
        <IconButton
          icon="close"
          label={_("Remove")}
          aria-describedby={titleId}
          onClick={() => page.remove(match)}
        />
      )}
    </li>
  );
}

export function Challenges({ page }: { page: FriendPage }): VNode | null {
  const [shown, setShown] = useState(AT_FIRST);
  const { all } = page.mailbox.matches;
  if (!all.length) return null;
  return (
    <section class="card" id="challenges" aria-labelledby="challenges-title">
      <h2 id="challenges-title">{_("Your challenges")}</h2>
      <ul class="history challenge-list" id="challenge-list">
        {all.slice(0, shown).map((match) => <Item key={match.latest.token} page={page} match={match} />)}
      </ul>
      {all.length > shown && <Button onClick={() => setShown(shown + MORE_AT_ONCE)}>{_("Show more")}</Button>}
      <NameField app={page.app} always />
    </section>
  );
}
