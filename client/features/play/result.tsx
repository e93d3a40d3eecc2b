/** The end of a game. */

import type { ComponentChildren, VNode } from "preact";
import { facts, modeOf } from "../../model/facts.ts";
import { type GameRecord, hasLostSecret, isWon, limitOf } from "../../model/records.ts";
import { copy, share } from "../../platform/sharing.ts";
import { _, notes } from "../../platform/text.ts";
import { Button, Icon } from "../../ui/controls.tsx";
import { classes } from "../../ui/hooks.ts";
import { MenuLink } from "../../ui/menu.tsx";
import { ResultSheet } from "../../ui/result-sheet.tsx";
import { SkillMeter } from "../../ui/skill-meter.tsx";
import { conditions, crackedWords } from "../../ui/words/games.ts";
import { LessonButton } from "../review/lesson.tsx";
import { resultText } from "./share-text.ts";
import type { Table } from "./table.ts";

/** With this few codes left, a loss was a near thing. */
const CLOSE = 3;

function usualHeadline(record: GameRecord): string {
  if (isWon(record)) return crackedWords(record.turns.length);
  const left = record.turns.at(-1)?.after ?? Infinity;
  return left <= CLOSE && !record.resigned ? _("So close") : _("Not this time");
}

function Lesson({ table }: { table: Table }): VNode | null {
  const { review } = table;
  if (!table.coach.value || (!review && table.app.isWide.value)) return null;
  return <LessonButton review={review} onClick={() => table.openCoach()} />;
}

interface ResultProps {
  table: Table;
  headline?: string | false;
  actions: ComponentChildren;
  children?: ComponentChildren;
}

export function Result({ table, headline, actions, children }: ResultProps): VNode {
  const { record, review, wasInPlay } = table;
  if (hasLostSecret(record)) {
    return (
      <ResultSheet headline={_("This game cannot go on")} takesFocus={wasInPlay} actions={actions}>
        <p>{_("The server has a new key, so it can no longer read this game. It does not count as a loss.")}</p>
      </ResultSheet>
    );
  }
  const ranOut = !isWon(record) && !record.puzzle && record.turns.length === limitOf(record);
  const how = notes(ranOut && _("The guesses ran out"), ...conditions(record));
  const figure = (
    <>
      {review && !review.noSkill && <SkillMeter skill={review.skill} />}
      {how && <p class="quiet">{how}</p>}
    </>
  );
  return (
    <ResultSheet headline={headline || usualHeadline(record)} figure={figure} takesFocus={wasInPlay} actions={actions}>
      <Lesson table={table} />
      {children}
    </ResultSheet>
  );
}

interface SendingProps {
  send: (how: typeof share) => unknown;
  isPrimary?: boolean;
}

/** Some share sheets offer no way to copy. */
export function SendingButtons({ send, isPrimary }: SendingProps): VNode {
  return (
    <>
      <Button look={classes("share", isPrimary && "primary")} onClick={() => send(share)}>
        <Icon name="share" />
        {_("Share")}
      </Button>
      <Button look="square" aria-label={_("Copy")} title={_("Copy")} onClick={() => send(copy)}>
        <Icon name="copy" />
      </Button>
    </>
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

export function ShareButtons({ table, record = table.record, streak, link, isPrimary }: ShareProps): VNode | null {
  if (hasLostSecret(table.record)) return null;
  const { app } = table;
  async function send(how: typeof share): Promise<void> {
    const url = link ? await link() : app.browser.origin + modeOf(record).path;
    await how(app.notices, resultText(app, record, { streak, link: url }), url);
  }
  return <SendingButtons send={send} isPrimary={isPrimary} />;
}

/** A race on the code of a finished game against the computer. */
export function ChallengeItem({ table: { record, hasEnded } }: { table: Table }): VNode | null {
  if (!hasEnded || hasLostSecret(record)) return null;
  return (
    <MenuLink icon="people" href={`${facts.modes.friend.path}#game=${record.id}`}>{_("Challenge a friend")}</MenuLink>
  );
}
