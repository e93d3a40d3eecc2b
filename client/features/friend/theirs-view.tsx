/** One result of a challenge, row by row. */

import type { VNode } from "preact";
import { type Challenge, isKnown, type Result } from "../../model/challenges.ts";
import { rulesOf } from "../../model/facts.ts";
import { type GameRecord, isWon } from "../../model/records.ts";
import { gameOf } from "../../model/results.ts";
import { _, ngettext, notes } from "../../platform/text.ts";
import { CodeLine } from "../../ui/board/pieces.tsx";
import { LinkButton } from "../../ui/controls.tsx";
import { useRevealed } from "../../ui/hooks.ts";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { conditions } from "../../ui/words/games.ts";
import { ReviewWithBoard } from "../review/panel.tsx";
import type { GameReview } from "../review/review.ts";
import { hrefOf } from "./addresses.ts";
import type { FriendPage } from "./controller.ts";
import { Named, ScoreLine } from "./parts.tsx";

interface TheirsProps {
  page: FriendPage;
  challenge: Challenge;
  result: Result;
}

function Headline({ game, result }: { game: GameRecord; result: Result }): VNode {
  if (result.mine) return <>{_("Your game")}</>;
  const sentence = isWon(game)
    ? ngettext("{name} cracked it in {count} guess", "{name} cracked it in {count} guesses", game.turns.length)
    : _("{name} did not crack it");
  return <Named sentence={sentence} name={result.name || _("Your friend")} />;
}

function PlayFirst({ page, challenge }: TheirsProps): VNode {
  const why = challenge.day === page.app.clock.today()
    ? _("It is today’s daily. Play it first, then open this link again.")
    : _("Play it yourself first. Then you can compare your games.");
  return (
    <>
      <p>{why}</p>
      <LinkButton look="primary" href={`#${challenge.token}`}>{_("Play it")}</LinkButton>
    </>
  );
}

function Outcome({ page, challenge, result, secret }: TheirsProps & { secret: string }): VNode {
  const rules = rulesOf(challenge);
  const next = page.mailbox.get(result.next);
  return (
    <>
      <CodeLine rules={rules} code={secret} sentence={wordsOf(rules).secretWas} />
      <ScoreLine rounds={result.match} name={result.name} />
      {result.match && !next && <p class="quiet">{_("The match goes on when your friend sends one back.")}</p>}
      <div class="buttons">
        {next && !isKnown(next) && <LinkButton look="primary" href={`#${next.token}`}>{_("Your turn")}</LinkButton>}
        <LinkButton href={hrefOf(challenge.token)}>{_("All results")}</LinkButton>
      </div>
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
          <Headline game={game} result={result} />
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
