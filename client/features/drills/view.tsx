import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Drill } from "../../model/drills.ts";
import { facts, modeOf } from "../../model/facts.ts";
import { isSound } from "../../model/skill.ts";
import type { ReviewTurn } from "../../model/types.ts";
import { _, ngettext, notes } from "../../platform/text.ts";
import { Button, LinkButton } from "../../ui/controls.tsx";
import { Slot } from "../../ui/frame.tsx";
import { dateOf, unusualRules } from "../../ui/words/games.ts";
import { RetryView } from "../review/retry-view.tsx";
import type { Retry } from "../review/retry.ts";
import type { DrillsPage } from "./controller.ts";

function AfterGrade({ page, turn }: { page: DrillsPage; turn: ReviewTurn }): VNode {
  if (!isSound(turn)) {
    return (
      <p>
        <b>{_("There is a better one. Try another.")}</b>
      </p>
    );
  }
  return (
    <p class="offer">
      <b>{page.isMastered.value ? _("That is it.") : _("Good. Since you saw the answer, this one will come back.")}</b>
      <Button look="primary" onClick={() => page.next()}>{_("Next")}</Button>
    </p>
  );
}

function DrillView({ page, queue, retry }: { page: DrillsPage; queue: Drill[]; retry: Retry }): VNode {
  const [{ record }] = queue;
  const about = notes(modeOf(record).title, dateOf(record), unusualRules(record), record.hard && _("hard"));
  useLayoutEffect(() => scrollTo(0, 0), [retry]);
  return (
    <div class="stack" id="drill">
      <Slot name="subtitle">{ngettext("{count} move to get right", "{count} moves to get right", queue.length)}</Slot>
      <p>
        <b>{_("What would you play here?")}</b>
        <br />
        <span class="quiet">{about}</span>
      </p>
      <RetryView key={retry} retry={retry} afterGrade={(turn) => <AfterGrade page={page} turn={turn} />} />
      {queue.length > 1 && <Button look="link" onClick={() => page.next()}>{_("Skip for now")}</Button>}
    </div>
  );
}

function WaysOn(): VNode {
  return (
    <div class="buttons">
      <LinkButton look="primary" href={facts.modes.classic.path}>{_("Play a game")}</LinkButton>
      <LinkButton href={facts.modes.puzzle.path}>{_("Puzzles")}</LinkButton>
    </div>
  );
}

function NoneLeft(): VNode {
  return (
    <section class="card centred" aria-labelledby="none-title">
      <h2 id="none-title">{_("No costly moves to train")}</h2>
      <p>
        {_(
          "When a review finds that a guess of yours cost something, that moment comes back here, with its colours or digits shuffled, until you get it right.",
        )}
      </p>
      <WaysOn />
    </section>
  );
}

function DoneForToday(): VNode {
  return (
    <section class="card centred" aria-labelledby="done-title">
      <h2 id="done-title">{_("That is all for today")}</h2>
      <p>{_("A few more come tomorrow.")}</p>
      <WaysOn />
    </section>
  );
}

export function DrillsView({ page }: { page: DrillsPage }): VNode | null {
  if (!page.training.value) return null;
  const { queue, retry, isWhole } = page.training.value;
  return (
    <Slot name="screen">
      <div class="prose drills">
        {retry && <DrillView page={page} queue={queue} retry={retry} />}
        {!retry && isWhole && (page.hasMoreForTomorrow ? <DoneForToday /> : <NoneLeft />)}
      </div>
    </Slot>
  );
}
