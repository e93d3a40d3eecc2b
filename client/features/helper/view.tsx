import type { VNode } from "preact";
import { facts } from "../../model/facts.ts";
import type { Clue, Suggestion } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import { Board } from "../../ui/board/board.tsx";
import { Keys, MessageLine } from "../../ui/board/keys.tsx";
import { Layout } from "../../ui/board/layout.tsx";
import type { RowLook } from "../../ui/board/rows.tsx";
import { Button, Chip, Icon, IconButton, Tool } from "../../ui/controls.tsx";
import { useEscape, useWindowEvent } from "../../ui/hooks.ts";
import { MenuItem } from "../../ui/menu.tsx";
import { litRow } from "../../ui/reasons/walk.ts";
import { ResultSheet } from "../../ui/result-sheet.tsx";
import { SkillMeter } from "../../ui/skill-meter.tsx";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { clueWords } from "../../ui/words/clues.ts";
import { Heading } from "../play/heading.tsx";
import { LessonButton } from "../review/lesson.tsx";
import type { GameReview } from "../review/review.ts";
import { ReviewScreen } from "../review/screen.tsx";
import { AdviceBar, Corrections } from "./advice.tsx";
import { headlineOf, suspectsIn } from "./consultation.ts";
import type { HelperPage } from "./controller.ts";
import { PasteScreen } from "./paste-view.tsx";
import { ReasonsCard, ReasonsScreen } from "./reasons.tsx";
import { ReplyPicker } from "./reply-picker.tsx";
import { SetupDialog } from "./setup.tsx";

function editableRow(page: HelperPage, row: number, clue: Clue): RowLook {
  const { advice: { result }, spot } = page.consultation;
  const advice = result.value;
  const { states, litHoles } = litRow(spot, row);
  const isBeside = page.app.isWide.value;
  const suspect = advice && suspectsIn(advice).find((found) => found.row === row);
  return {
    label: _("Edit row {row}, {clue}", { row, clue: clueWords(page.rules, clue) }),
    onTap: () => page.aimAt(row),
    states: [Boolean(suspect) && "suspect", page.purpose.value === row && "chosen", ...isBeside ? states : []],
    litHoles: isBeside ? litHoles : [],
    below: (
      <>
        <IconButton icon="close" label={_("Remove row {row}", { row })} onClick={() => page.remove(row)} />
        {suspect && <Corrections page={page} advice={advice} suspect={suspect} />}
      </>
    ),
  };
}

function Welcome({ page }: { page: HelperPage }): VNode {
  return (
    <div class="welcome">
      <p>{_("Enter each guess from your board, with its reply.")}</p>
      <Button look="plain" onClick={() => page.paste.open()}>
        <Icon name="copy" />
        {_("Or paste the whole game")}
      </Button>
    </div>
  );
}

function SheetBoard({ page, isOver }: { page: HelperPage; isOver: boolean }): VNode {
  const { rows } = page.sheet;
  const purpose = page.purpose.value;
  const isSolved = isOver && !page.sheet.secret;
  const number = typeof purpose === "number" ? purpose : rows.length + 1;
  return (
    <Board
      rules={page.rules}
      top={!isSolved && <AdviceBar page={page} />}
      turns={rows}
      lookOf={(row, clue) => editableRow(page, row, clue)}
      prompt={!rows.length && <Welcome page={page} />}
      entry={page.takesRows && !isOver ? page.entry : null}
      entryLook={{ number, isSecret: purpose === "secret", reply: page.reply.value }}
    />
  );
}

function Controls({ page }: { page: HelperPage }): VNode {
  const purpose = page.purpose.value;
  const hasMarks = Boolean(page.reply.value.marks);
  const tools = (
    <>
      {purpose === "new" && (
        <Tool
          icon="copy"
          aria-label={_("Paste a game")}
          onClick={() => page.paste.open()}
        >
          {_("Paste")}
        </Tool>
      )}
      {purpose !== "secret" && (
        <Tool icon="check" aria-pressed={hasMarks} onClick={() => page.toggleMarks()}>{_("Marks")}</Tool>
      )}
    </>
  );
  return (
    <>
      <MessageLine entry={page.entry} />
      {page.takesRows && (
        <Keys entry={page.entry} tools={tools} belowPad={purpose !== "secret" && <ReplyPicker page={page} />}>
          {purpose !== "new" && (
            <Button onClick={() => page.aimAt("new")}>{_("Cancel")}</Button>
          )}
        </Keys>
      )}
    </>
  );
}

function Ending({ page, advice, review }: { page: HelperPage; advice: Suggestion; review: GameReview }): VNode {
  const { showsReview } = page;
  return (
    <>
      <ResultSheet
        headline={headlineOf(page.rules, advice).title}
        figure={advice.solved && <SkillMeter skill={review.skill} />}
        takesFocus
        actions={<Button look="primary" onClick={() => page.clear()}>{_("New game")}</Button>}
      >
        <LessonButton review={review} onClick={() => showsReview.value = true} />
        <MessageLine entry={page.entry} />
      </ResultSheet>
      {showsReview.value && (
        <ReviewScreen
          review={review}
          about={page.app.mode.title}
          onClose={() => showsReview.value = false}
        />
      )}
    </>
  );
}

function Items({ page }: { page: HelperPage }): VNode {
  const { rules, sheet } = page;
  return (
    <>
      {!page.isBlank && <MenuItem icon="again" onClick={() => page.clear()}>{_("New game")}</MenuItem>}
      {sheet.rows.length > 0 && !sheet.secret && (
        <MenuItem icon="unlock" onClick={() => page.aimAt("secret")}>{wordsOf(rules).enterRevealed}</MenuItem>
      )}
    </>
  );
}

export function HelperView({ page }: { page: HelperPage }): VNode {
  const { app, rules, sheet, paste, consultation } = page;
  const advice = consultation.advice.result.value;
  const review = page.purpose.value === "new" ? consultation.review.value : null;
  const ending = advice && review && <Ending page={page} advice={advice} review={review} />;
  const reasoned = advice && !sheet.secret && !advice.solved ? advice : null;
  const beside = app.isWide.value && <>{reasoned && <ReasonsCard page={page} advice={reasoned} />}</>;
  const chip = (
    <Chip id="rules-chip" aria-label={_("Your board")} onClick={() => page.isSetupOpen.value = true}>
      {rules.description}
    </Chip>
  );
  useEscape(() => page.aimAt("new"));
  useWindowEvent("paste", ({ clipboardData }) => {
    const text = clipboardData?.getData("text");
    if (text && !document.querySelector("dialog[open]")) paste.pasteIn(text);
  });
  return (
    <>
      <Heading app={app} subtitle={facts.kinds[rules.kind].title} chip={chip}>
        <Items page={page} />
      </Heading>
      <Layout
        stage={ending ? "over" : "playing"}
        rules={rules}
        look="helping"
        controls={!ending && <Controls page={page} />}
        side={ending || beside}
      >
        <SheetBoard page={page} isOver={Boolean(ending)} />
      </Layout>
      {reasoned && page.showsReasons.value && <ReasonsScreen page={page} advice={reasoned} />}
      {page.isSetupOpen.value && <SetupDialog page={page} />}
      {paste.isOpen.value && <PasteScreen paste={paste} replaced={sheet.rows.length} />}
    </>
  );
}
