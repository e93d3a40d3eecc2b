import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Exercise, Pick, Stage } from "../../model/course.ts";
import type { Rules } from "../../model/types.ts";
import { _, figure, notes } from "../../platform/text.ts";
import { Code, ReplyPicture } from "../../ui/board/pieces.tsx";
import { Button, Icon, LinkButton } from "../../ui/controls.tsx";
import { Slot } from "../../ui/frame.tsx";
import { classes } from "../../ui/hooks.ts";
import { PartsText } from "../../ui/reasons/parts.tsx";
import { ReasonView } from "../../ui/reasons/reason.tsx";
import { codeWords, replyWords } from "../../ui/words/clues.ts";
import type { ChapterPage } from "./controller.ts";
import { CourseMeter } from "./meter.tsx";
import { Position } from "./position.tsx";

/** For what takes the place of the button that was pressed. */
function useFocusAtOnce<T extends HTMLElement>(): RefObject<T | null> {
  const element = useRef<T>(null);
  useLayoutEffect(() => element.current?.focus({ preventScroll: true }), []);
  return element;
}

function faceOf(rules: Rules, { code, clue, count }: Pick): [label: string, face: VNode] {
  if (code) return [codeWords(rules, code), <Code key="code" rules={rules} code={code} />];
  if (clue) return [replyWords(rules, clue), <ReplyPicture key="reply" rules={rules} reply={clue} />];
  return [figure(count ?? 0), <b key="count">{count}</b>];
}

function Picks({ page, exercise: { picks } }: { page: ChapterPage; exercise: Exercise }): VNode {
  const { picked, shown, progress: { rules } } = page;
  const [{ code, clue }] = picks;
  const areWide = code?.length === rules.pegs || (clue && rules.look === "tiles");
  return (
    <>
      <p class="objection" role="status">
        {shown?.objection && <PartsText rules={rules} parts={shown.objection.parts} />}
      </p>
      <div class={classes("picks", areWide && "wide-picks")} role="group" aria-labelledby="question">
        {picks.map((pick, place) => {
          const [label, face] = faceOf(rules, pick);
          const isTried = picked.includes(pick);
          return (
            <button
              key={place}
              type="button"
              class={classes("pick", isTried && "tried", pick === shown && "shown")}
              aria-label={label}
              aria-pressed={isTried}
              onClick={() => page.pick(place)}
            >
              {face}
              {isTried && <Icon name="close" />}
            </button>
          );
        })}
      </div>
    </>
  );
}

function Solution({ page, stage }: { page: ChapterPage; stage: Stage }): VNode {
  const card = useFocusAtOnce<HTMLDivElement>();
  const { rules } = page.progress;
  const pick = page.shown;
  const isSymbolOrCount = pick && (pick.count || pick.code?.length === 1);
  return (
    <>
      <div class={classes("solution", !stage.isExample && "right")} ref={card} tabindex={-1}>
        {!stage.isExample && (
          <p class="praise">
            <Icon name="check" />
            {_("That is right.")}
            {isSymbolOrCount && faceOf(rules, pick)[1]}
          </p>
        )}
        <ReasonView rules={rules} walk={page.walk} />
      </div>
      <Button look="primary onward" onClick={() => page.next()}>
        {stage.isExample && !page.walk.hasMoreLines ? _("Try it yourself") : _("Next")}
      </Button>
    </>
  );
}

function StageView({ page, stage }: { page: ChapterPage; stage: Stage }): VNode {
  const { topic, exercise, isExample } = stage;
  const heading = useFocusAtOnce<HTMLHeadingElement>();
  useLayoutEffect(() => void scrollTo(0, 0), []);
  return (
    <div class="exercise">
      <h2 id="question" class={classes(isExample && "idea")} ref={heading} tabindex={-1}>
        {isExample ? topic.idea : <PartsText rules={page.progress.rules} parts={exercise.question} />}
      </h2>
      <Position page={page} exercise={exercise} />
      <div class="answering">
        {page.isSolved ? <Solution page={page} stage={stage} /> : <Picks page={page} exercise={exercise} />}
      </div>
    </div>
  );
}

function End({ page }: { page: ChapterPage }): VNode {
  const { chapter, progress, score } = page;
  const heading = useFocusAtOnce<HTMLHeadingElement>();
  const next = chapter && progress.nextAfter(chapter);
  const headline = next ? _("Chapter done") : _("You finished the course");
  return (
    <div class="chapter-end">
      <section aria-labelledby="end-title">
        <span class="node">
          <Icon name="check" />
        </span>
        <h2 id="end-title" ref={heading} tabindex={-1}>{chapter ? headline : _("Well practised")}</h2>
        <p>{_("Right at the first try: {right} of {exercises}", score)}</p>
        {chapter && <CourseMeter progress={progress} />}
      </section>
      <div class="buttons">
        <Button onClick={() => page.startAgain()}>{_("More exercises")}</Button>
        {next && <LinkButton href="/learn">{_("All chapters")}</LinkButton>}
      </div>
      <LinkButton look="primary onward" href={next ? progress.addressOf(next) : "/learn"}>
        {next ? _("Next: {title}", { title: next.title }) : _("All chapters")}
      </LinkButton>
    </div>
  );
}

export function ChapterView({ page }: { page: ChapterPage }): VNode {
  const { chapter, progress, stage, stages, place } = page;
  const number = chapter && _("Chapter {number}", { number: progress.numberOf(chapter) });
  return (
    <>
      <Slot name="title">{page.title}</Slot>
      <Slot name="subtitle">{notes(number ?? _("Exercises"), stage?.isExample && _("An example"))}</Slot>
      <Slot name="tools">
        {stage && (
          <span
            class="stages"
            role="img"
            aria-label={_("Step {step} of {steps}", { step: place + 1, steps: stages.length })}
          >
            {stages.map((_stage, each) => <i key={each} class={classes(each <= place && "reached")} />)}
          </span>
        )}
      </Slot>
      <Slot name="screen">{stage ? <StageView key={place} page={page} stage={stage} /> : <End page={page} />}</Slot>
    </>
  );
}
