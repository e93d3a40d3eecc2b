/** Making a challenge, with the list of earlier ones. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Challenge, isKnown } from "../../model/challenges.ts";
import { rulesOf } from "../../model/facts.ts";
import { _, localDate, ngettext, notes } from "../../platform/text.ts";
import { Button } from "../../ui/controls.tsx";
import { classes } from "../../ui/hooks.ts";
import { MakerView } from "../setup/maker-view.tsx";
import type { Maker } from "../setup/maker.ts";
import { hrefOf } from "./addresses.ts";
import type { FriendPage } from "./controller.ts";
import { Named, NameField } from "./parts.tsx";

const AT_FIRST = 6;
const MORE_AT_ONCE = 12;

function Title({ challenge: { race, role, from, results } }: { challenge: Challenge }): VNode {
  const to = results.length === 1 ? results[0].name : "";
  if (race) return <>{_("A race")}</>;
  if (role === "made") return <Named sentence={to ? _("For {name}") : _("Your challenge")} name={to} />;
  return <Named sentence={from ? _("From {name}") : _("A friend’s challenge")} name={from} />;
}

function stateOf(challenge: Challenge): string {
  const { results, race } = challenge;
  if (!isKnown(challenge)) return _("Your turn");
  if (results.length === 1 && results[0].mine && !race) return _("Finished");
  return results.length ? ngettext("{count} result", "{count} results", results.length) : _("No result yet");
}

function Item({ challenge }: { challenge: Challenge }): VNode {
  const { token, role, at } = challenge;
  const isToPlay = !isKnown(challenge);
  return (
    <li>
      <a href={isToPlay && role === "received" ? `#${token}` : hrefOf(token)}>
        <span>
          <b>
            <Title challenge={challenge} />
          </b>
          <span class="quiet">
            {notes(localDate(at, { day: "numeric", month: "short" }), rulesOf(challenge).description)}
          </span>
        </span>
        <span class={classes("outcome", isToPlay && "won")}>{stateOf(challenge)}</span>
      </a>
    </li>
  );
}

function Challenges({ page }: { page: FriendPage }): VNode | null {
  const [shown, setShown] = useState(AT_FIRST);
  const { all } = page.mailbox;
  if (!all.length) return null;
  return (
    <section class="card" id="challenges" aria-labelledby="challenges-title">
      <h2 id="challenges-title">{_("Your challenges")}</h2>
      <ul class="history" id="challenge-list">
        {all.slice(0, shown).map((challenge) => <Item key={challenge.token} challenge={challenge} />)}
      </ul>
      <div class="buttons">
        {all.length > shown && <Button onClick={() => setShown(shown + MORE_AT_ONCE)}>{_("Show more")}</Button>}
        <Button onClick={() => page.pasting.isOpen.value = true}>{_("Paste results")}</Button>
      </div>
      <NameField app={page.app} always />
    </section>
  );
}

export function MakingView({ page, maker, answered }: { page: FriendPage; maker: Maker; answered?: Challenge }): VNode {
  if (answered) {
    const about = _("Pick a secret for your friend. One link carries it and your result.");
    return <MakerView maker={maker} about={about} offersKind />;
  }
  return (
    <MakerView
      maker={maker}
      about={_("Pick a secret and get a link to send. The link does not give it away.")}
      offersKind
    >
      <section class="card race-offer" aria-label={_("Race")} inert={page.isStartingRace.value}>
        <p class="quiet">{_("Or race: everyone plays one random secret, and you do too.")}</p>
        <Button onClick={() => page.startRace(maker.rules)}>{_("Start a race")}</Button>
      </section>
      <Challenges page={page} />
    </MakerView>
  );
}
