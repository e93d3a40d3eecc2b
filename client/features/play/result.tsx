/** The end of a game. */

import type { ComponentChildren, VNode } from "preact";
import { facts, modeOf, rulesOf } from "../../model/facts.ts";
import { counts, type GameRecord, hasLostSecret, isFurtherAttempt, isWon } from "../../model/records.ts";
import { copy, share } from "../../platform/sharing.ts";
import { _, ngettext, notes } from "../../platform/text.ts";
import { Piece } from "../../ui/board/pieces.tsx";
import { Button, Filled, LinkButton } from "../../ui/controls.tsx";
import { classes, useRevealed } from "../../ui/hooks.ts";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { codeWords } from "../../ui/words/clues.ts";
import { conditions, shortOutcome } from "../../ui/words/games.ts";
import { GameReview } from "../review/review.ts";
import { resultText } from "./share-text.ts";
import type { Table } from "./table.ts";

/** The secret, each peg under a lid that comes off. */
function Uncovered({ record }: { record: GameRecord }): VNode {
  const rules = rulesOf(record);
  const secret = record.secret ?? "";
  const code = (
    <span class="code" role="img" aria-label={codeWords(rules, secret)}>
      {[...secret].map((symbol, hole) => (
        <span key={hole} class="lidded">
          <Piece rules={rules} symbol={symbol} />
        </span>
      ))}
    </span>
  );
  return <p class="uncovered">{isWon(record) ? code : <Filled sentence={wordsOf(rules).secretWas}>{code}</Filled>}</p>;
}

function usualHeadline(record: GameRecord): string {
  if (isFurtherAttempt(record)) return notes(_("Replay"), shortOutcome(record));
  if (isWon(record)) return ngettext("Cracked in {count} guess!", "Cracked in {count} guesses!", record.turns.length);
  return record.resigned ? _("Resigned") : _("Out of guesses");
}

/** The column of the stats' chart that this game has added to. */
export function countedGuesses(record: GameRecord): number | undefined {
  return isWon(record) && counts(record) ? record.turns.length : undefined;
}

interface ResultProps {
  table: Table;
  headline?: string | false;
  /** By default, how the game was played, where that was not the plain way. */
  remark?: string;
  actions: ComponentChildren;
  /** Quiet ones, under the buttons. */
  links?: ComponentChildren;
  children?: ComponentChildren;
}

export function Result({ table, headline, remark, actions, links, children }: ResultProps): VNode {
  const { record, wasInPlay } = table;
  const heading = useRevealed<HTMLHeadingElement>(wasInPlay);
  const isLost = hasLostSecret(record);
  const how = remark ?? notes(...conditions(record));
  // On a phone the review lies below the fold, where it would be missed.
  const toReview = table.coach.value instanceof GameReview && (
    <Button
      look="link to-review"
      onClick={() => heading.current?.closest(".side")?.lastElementChild?.scrollIntoView()}
    >
      {_("See how you played")}
    </Button>
  );
  return (
    <section class={classes("card result", wasInPlay && "just-ended")} id="result" aria-label={_("Result")}>
      <h2 ref={heading} tabindex={-1}>{isLost ? _("This game cannot go on") : headline || usualHeadline(record)}</h2>
      {isLost && (
        <p>{_("The server has a new key, so it can no longer read this game. It does not count as a loss.")}</p>
      )}
      {!isLost && <Uncovered record={record} />}
      {how && <p class="quiet">{how}</p>}
      {children}
      <div class="buttons">{actions}</div>
      <div class="links">{toReview}{links}</div>
    </section>
  );
}

interface ShareProps {
  table: Table;
  /** The game to tell of, if not the table's. */
  record?: GameRecord;
  streak?: number;
  /** In place of the mode's address. */
  link?: () => Promise<string>;
  isPrimary?: boolean;
}

/** Some share sheets offer no way to copy. */
export function ShareButtons({ table, record = table.record, streak, link, isPrimary }: ShareProps): VNode | null {
  if (hasLostSecret(table.record)) return null;
  const { app } = table;
  async function send(how: typeof share): Promise<void> {
    const url = link ? await link() : app.browser.origin + modeOf(record).path;
    await how(app.notices, resultText(app, record, { streak, link: url }), url);
  }
  return (
    <>
      <Button look={classes(isPrimary && "primary")} onClick={() => send(share)}>{_("Share")}</Button>
      <Button onClick={() => send(copy)}>{_("Copy")}</Button>
    </>
  );
}

/** A race on the code of a game against the computer. */
export function ChallengeLink({ record }: { record: GameRecord }): VNode | null {
  if (hasLostSecret(record)) return null;
  return (
    <LinkButton look="link" href={`${facts.modes.friend.path}#game=${record.id}`}>{_("Challenge a friend")}</LinkButton>
  );
}
