import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { range } from "../../model/lists.ts";
import type { Clue } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import { Board } from "../../ui/board/board.tsx";
import { Keys, MessageLine } from "../../ui/board/keys.tsx";
import { Layout } from "../../ui/board/layout.tsx";
import { PinPicture } from "../../ui/board/pieces.tsx";
import type { RowLook } from "../../ui/board/rows.tsx";
import { Button, IconButton, Segments, Tool } from "../../ui/controls.tsx";
import { reveal, useCue, useEscape } from "../../ui/hooks.ts";
import { litRow } from "../../ui/reasons/walk.ts";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { clueWords } from "../../ui/words/clues.ts";
import { Heading } from "../play/heading.tsx";
import { ReviewWithBoard } from "../review/panel.tsx";
import { AdviceBar, Corrections, Reasons } from "./advice.tsx";
import { suspectsIn } from "./consultation.ts";
import type { HelperPage } from "./controller.ts";
import { PasteDialog } from "./paste-view.tsx";
import { SetupDialog } from "./setup.tsx";

function Count({ page, side }: { page: HelperPage; side: "black" | "white" }): VNode {
  const { rules } = page;
  const name = wordsOf(rules).sides[side];
  return (
    <div class="count">
      <span class="count-name">
        <PinPicture rules={rules} pin={side} />
        {name}
      </span>
      <Segments
        name={side}
        label={name}
        choices={range(0, rules.pegs).map((count) => [count, count])}
        value={page.reply.value[side]}
        onChange={(count) => page.setCount(side, count)}
      />
    </div>
  );
}

function editableRow(page: HelperPage, row: number, clue: Clue): RowLook {
  const { advice: { result }, spot } = page.consultation;
  const advice = result.value;
  const { states, litHoles } = litRow(spot, row);
  const suspect = advice && suspectsIn(advice).find((found) => found.row === row);
  return {
    label: _("Edit row {row}, {clue}", { row, clue: clueWords(page.rules, clue) }),
    onTap: () => page.aimAt(row),
    states: [
      Boolean(suspect) && "suspect",
      page.purpose.value === row && "chosen",
      ...states,
    ],
    litHoles,
    below: (
      <>
        <IconButton icon="close" label={_("Remove row {row}", { row })} onClick={() => page.remove(row)} />
        {suspect && <Corrections page={page} advice={advice} suspect={suspect} />}
      </>
    ),
  };
}

function SheetBoard({ page }: { page: HelperPage }): VNode {
  const { rows } = page.sheet;
  const purpose = page.purpose.value;
  const number = typeof purpose === "number" ? purpose : rows.length + 1;
  return (
    <Board
      rules={page.rules}
      turns={rows}
      lookOf={(row, clue) => editableRow(page, row, clue)}
      entry={page.takesRows ? page.entry : null}
      entryLook={{ number, isSecret: purpose === "secret", reply: page.reply.value }}
    />
  );
}

function SheetKeys({ page }: { page: HelperPage }): VNode {
  const purpose = page.purpose.value;
  const counts = (
    <div class="reply-picker">
      <Count page={page} side="black" />
      <Count page={page} side="white" />
    </div>
  );
  return (
    <Keys entry={page.entry} belowPad={purpose !== "secret" && counts}>
      {purpose !== "new" && <Button onClick={() => page.aimAt("new")}>{_("Cancel")}</Button>}
    </Keys>
  );
}

export function HelperView({ page }: { page: HelperPage }): VNode {
  const { rules, sheet, paste, consultation } = page;
  const advice = consultation.advice.result.value;
  const review = consultation.review.value;
  const reasons = useRef<HTMLElement>(null);
  useEscape(() => page.aimAt("new"));
  useCue(page.scrollToTop, () => scrollTo(0, 0));
  const side = (
    <>
      {advice && !sheet.secret && !advice.solved && <Reasons ref={reasons} page={page} advice={advice} />}
      <section class="card review" id="review" aria-label={_("Coach")}>
        {review && <ReviewWithBoard review={review} />}
      </section>
    </>
  );
  return (
    <>
      <Heading app={page.app} subtitle={rules.description} />
      <Layout stage="helping" rules={rules} side={side}>
        <div class="sheet-tools">
          <Tool icon="pegs" onClick={() => page.isSetupOpen.value = true}>{_("Your board")}</Tool>
          <Tool icon="copy" onClick={() => paste.isOpen.value = true}>{_("Paste a game")}</Tool>
          <Tool icon="again" disabled={page.isBlank} onClick={() => page.clear()}>{_("New game")}</Tool>
        </div>
        <SheetBoard page={page} />
        <div class="controls">
          <AdviceBar page={page} onWhy={() => reveal(reasons.current)} />
          <MessageLine entry={page.entry} />
          {page.takesRows && <SheetKeys page={page} />}
        </div>
      </Layout>
      {page.isSetupOpen.value && <SetupDialog page={page} />}
      {paste.isOpen.value && <PasteDialog paste={paste} />}
    </>
  );
}
