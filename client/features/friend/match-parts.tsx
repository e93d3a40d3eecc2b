/** A match as it stands now, wherever one of its games is shown. */

import type { VNode } from "preact";
import { gamesIn, isUnderWay, type LinkMatch, roundsPlayed } from "../../model/link-matches.ts";
import { gameOf } from "../../model/results.ts";
import { _, ngettext } from "../../platform/text.ts";
import { LinkButton, Named } from "../../ui/controls.tsx";
import { shortOutcome } from "../../ui/words/games.ts";
import { hrefOf } from "./addresses.ts";

export function stepOf({ next, latest: { token } }: LinkMatch): { label: string; href: string } {
  if (next === "play") return { label: _("Your turn"), href: `#${token}` };
  if (next === "send-back") return { label: _("Send one back"), href: `#back=${token}` };
  return { label: _("Their turn"), href: hrefOf(token) };
}

export function Score({ match: { friend, rounds: { won, lost } } }: { match: LinkMatch }): VNode {
  const score = friend
    ? _("You {won}, {name} {lost}", { won, lost })
    : _("You {won}, your friend {lost}", { won, lost });
  return <Named sentence={score} name={friend} />;
}

/** Nothing until a round has been played out. */
export function ScoreLine({ match }: { match: LinkMatch | null }): VNode | null {
  if (!match || !roundsPlayed(match.rounds)) return null;
  const { drawn } = match.rounds;
  return (
    <p class="score">
      <Score match={match} />
      {drawn > 0 && <small>{ngettext("{count} draw", "{count} draws", drawn)}</small>}
    </p>
  );
}

export function WaitingNote({ match }: { match: LinkMatch | null }): VNode | null {
  if (!match || !isUnderWay(match) || match.next !== "wait") return null;
  return <p class="quiet">{_("The match goes on when your friend sends one back.")}</p>;
}

/** While it is the friend's turn, it leads to the link that they need, unless they have used that. */
export function NextStep({ match }: { match: LinkMatch | null }): VNode | null {
  if (!match || match.latest.race) return null;
  const { label, href } = stepOf(match);
  if (match.next !== "wait") return <LinkButton look="primary" href={href}>{label}</LinkButton>;
  return match.latest.results.length ? null : <LinkButton href={href}>{_("Your last link")}</LinkButton>;
}

export function MatchGames({ match }: { match: LinkMatch }): VNode {
  return (
    <section class="card" id="match-games" aria-labelledby="games-title">
      <h2 id="games-title">{_("Games")}</h2>
      <ul class="history challenge-list">
        {gamesIn(match).reverse().map(({ challenge, result }) => (
          <li key={challenge.token}>
            <a href={hrefOf(challenge.token, result.id)}>
              <b>
                <bdi>{result.mine ? _("You") : match.friend || _("Your friend")}</bdi>
              </b>
              <span class="outcome">{shortOutcome(gameOf(challenge, result))}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
