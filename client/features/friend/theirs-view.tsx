/** One result of a challenge, row by row. */

import type { VNode } from "preact";
import { type Challenge, isKnown, namesIn, type Result } from "../../model/challenges.ts";
import { facts, rulesOf } from "../../model/facts.ts";
import { isLetter, sealedIn } from "../../model/letters.ts";
import { type GameRecord, isWon } from "../../model/records.ts";
import { gameOf } from "../../model/results.ts";
import { copy } from "../../platform/sharing.ts";
import { _, ngettext, notes } from "../../platform/text.ts";
import { CodeLine } from "../../ui/board/pieces.tsx";
import { Button, LinkButton, Named } from "../../ui/controls.tsx";
import { useRevealed } from "../../ui/hooks.ts";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { conditions } from "../../ui/words/games.ts";
import { ReviewWithBoard } from "../review/panel.tsx";
import type { GameReview } from "../review/review.ts";
import { hrefOf } from "./addresses.ts";
import type { FriendPage } from "./controller.ts";
import { NextStep, ScoreLine, WaitingNote } from "./match-parts.tsx";

interface TheirsProps {
  page: FriendPage;
  challenge: Challenge;
  result: Result;
}

function Headline({ game, challenge, result }: TheirsProps & { game: GameRecord }): VNode {
  if (result.mine) return <>{_("Your game")}</>;
  const sentence = isWon(game)
    ? ngettext("{name} cracked it in {count} guess", "{name} cracked it in {count} guesses", game.turns.length)
    : _("{name} did not crack it");
  return <Named sentence={sentence} name={namesIn(challenge).get(result.id) ?? _("Your friend")} />;
}

/** An iPhone opens a tapped link in Safari, which has not got the installed app's challenges. */
function NotKnownHere({ page: { app } }: TheirsProps): VNode | null {
  const sealed = sealedIn(app.navigation.fragment.value.text);
  if (!isLetter(sealed)) return null;
  const link = `${app.browser.origin}${facts.modes.friend.path}#${sealed}`;
  return (
    <div class="stack" id="elsewhere">
      <p class="quiet">
        {_("Is it your own challenge, made in the app or another browser? Copy this link, and use Paste a link there.")}
      </p>
      <Button onClick={() => copy(app.notices, link)}>{_("Copy link")}</Button>
    </div>
  );
}

function PlayFirst(props: TheirsProps): VNode {
  return (
    <>
      <p>{_("Play it yourself first. Then you can compare your games.")}</p>
      <LinkButton look="primary" href={`#${props.challenge.token}`}>{_("Play it")}</LinkButton>
      <NotKnownHere {...props} />
    </>
  );
}

function Outcome({ page, challenge, result, secret }: TheirsProps & { secret: string }): VNode {
  const rules = rulesOf(challenge);
  const next = page.mailbox.get(result.next);
  const match = page.mailbox.matches.withResult(challenge, result);
  const isOfOthers = !match && next && !isKnown(next);
  return (
    <>
      <CodeLine rules={rules} code={secret} sentence={wordsOf(rules).secretWas} />
      <ScoreLine match={match} />
      <WaitingNote match={match} />
      <div class="buttons">
        <NextStep match={match} />
        {isOfOthers && <LinkButton look="primary" href={`#${next.token}`}>{_("Play the next code")}</LinkButton>}
        <LinkButton href={hrefOf(challenge.token)}>{_("All results")}</LinkButton>
      </div>
      {!match && !result.mine && (
        <Button look="link" onClick={() => page.removeResult(challenge.token, result)}>
          {_("Remove this result")}
        </Button>
      )}
    </>
  );
}

export function TheirsView({ review, ...props }: TheirsProps & { review: GameReview | null }): VNode {
  const { challenge, result } = props;
  const game = gameOf(challenge, result);
  const card = useRevealed<HTMLElement>();
  return (
    <>
      <section ref={card} class="card" id="their-result" aria-label={_("Result")} tabindex={-1}>
        <h2>
          <Headline {...props} game={game} />
        </h2>
        <p class="quiet">{notes(rulesOf(game).description, ...conditions(game))}</p>
        {isKnown(challenge) ? <Outcome {...props} secret={game.secret ?? ""} /> : <PlayFirst {...props} />}
      </section>
      {review && (
        <section class="card review" id="their-game" aria-label={_("Coach")}>
          <ReviewWithBoard review={review} />
        </section>
      )}
    </>
  );
}
