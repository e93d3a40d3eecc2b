import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Chapter } from "../../model/course.ts";
import { facts } from "../../model/facts.ts";
import { _, ngettext, notes } from "../../platform/text.ts";
import { Code, ReplyPicture } from "../../ui/board/pieces.tsx";
import { Icon, Link, LinkButton } from "../../ui/controls.tsx";
import { Slot } from "../../ui/frame.tsx";
import { classes } from "../../ui/hooks.ts";
import { KindChoice } from "../../ui/rules-form.tsx";
import { CourseMeter } from "./meter.tsx";
import { Motif } from "./motif.tsx";
import type { PathPage } from "./path.ts";
import type { Progress } from "./progress.ts";

interface StopProps {
  progress: Progress;
  chapter: Chapter;
}

function UpNext({ progress, chapter }: StopProps): VNode {
  const { rules, course } = progress;
  const number = progress.numberOf(chapter);
  const [{ clues }] = course.topics[chapter.topics[0]].exercises;
  return (
    <li class="next" aria-current="step">
      <span class="node" aria-hidden="true">{number}</span>
      <section class="up-next" aria-labelledby="up-next">
        <small>{notes(_("Up next"), _("3 min"))}</small>
        <h2 id="up-next">{chapter.title}</h2>
        <p>{chapter.teaser}</p>
        <ol class="clue-rows">
          {clues.map((clue) => (
            <li key={clue.guess}>
              <Code rules={rules} code={clue.guess} />
              <ReplyPicture rules={rules} reply={clue} />
            </li>
          ))}
        </ol>
        <LinkButton look="primary" href={progress.addressOf(chapter)}>
          {progress.isBegun(chapter)
            ? _("Continue chapter {number}", { number })
            : _("Start chapter {number}", { number })}
        </LinkButton>
      </section>
    </li>
  );
}

function Stop({ progress, chapter }: StopProps): VNode {
  const isDone = progress.isDone(chapter);
  return (
    <li class={classes(isDone && "done")}>
      <Link class="chapter" href={progress.addressOf(chapter)}>
        <span class="node" aria-hidden="true">{isDone ? <Icon name="check" /> : progress.numberOf(chapter)}</span>
        <span class="named">
          {chapter.title} <small class={classes(isDone && "unseen")}>{isDone ? _("Chapter done") : _("3 min")}</small>
        </span>
        <Motif rules={progress.rules} chapter={chapter.id} />
      </Link>
    </li>
  );
}

function AllDone(): VNode {
  return (
    <section class="up-next" aria-labelledby="all-done">
      <h2 id="all-done">{_("You finished the course")}</h2>
      <p>{_("Any chapter can be played again, with new exercises.")}</p>
      <LinkButton look="primary" href={facts.modes.puzzle.path}>{_("Puzzles")}</LinkButton>
    </section>
  );
}

export function PathView({ page }: { page: PathPage }): VNode {
  const { progress } = page;
  const { chapters, rules } = progress;
  const next = progress.nextAfter();
  const path = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => path.current?.querySelector(".next")?.scrollIntoView({ block: "nearest" }), []);
  return (
    <>
      <Slot name="subtitle">{ngettext("{count} short chapter", "{count} short chapters", chapters.length)}</Slot>
      <Slot name="tools">
        <CourseMeter progress={progress} />
      </Slot>
      <Slot name="screen">
        <KindChoice name="kind" kind={rules.kind} onKind={(kind) => page.chooseKind(kind)} />
        {!next && <AllDone />}
        <ol class="path" ref={path}>
          {chapters.map((chapter) => {
            const Shown = chapter === next ? UpNext : Stop;
            return <Shown key={chapter.id} progress={progress} chapter={chapter} />;
          })}
        </ol>
        <LinkButton href="/puzzles/yours">
          <Icon name="target" />
          {_("From your games")}
        </LinkButton>
      </Slot>
    </>
  );
}
