/** What the helper says on the board: the next guess, or what would mend a suspect row. */

import type { VNode } from "preact";
import { replyOf } from "../../model/helper-sheet.ts";
import type { Reply, Suggestion, Suspect } from "../../model/types.ts";
import { _, withCommas } from "../../platform/text.ts";
import { Code, ReplyPicture } from "../../ui/board/pieces.tsx";
import { Button } from "../../ui/controls.tsx";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { replyWords } from "../../ui/words/clues.ts";
import { goesOn, headlineOf } from "./consultation.ts";
import type { HelperPage } from "./controller.ts";
import { markWords } from "./reply-picker.tsx";

interface AdviceProps {
  page: HelperPage;
  advice: Suggestion;
}

function Advice({ page, advice }: AdviceProps): VNode {
  const { rules, sheet: { secret } } = page;
  const { title, detail } = headlineOf(rules, advice);
  const guess = goesOn(advice) ? advice.guess : null;
  const lead = advice.candidates === 1 ? _("It must be") : _("Try next");
  const code = secret ?? advice.guess;
  const hasReasons = !secret && !advice.solved && !page.app.isWide.value;
  return (
    <>
      <div>
        <h2>{guess ? lead : title}</h2>
        {code && <Code rules={rules} code={code} />}
        {(guess || detail) && <p>{guess ? title : detail}</p>}
      </div>
      {hasReasons && <Button look="plain" onClick={() => page.showsReasons.value = true}>{_("Why?")}</Button>}
      {secret && <Button onClick={() => page.forgetSecret()}>{_("Forget it")}</Button>}
      {!secret && !advice.candidates && (
        <Button onClick={() => page.aimAt("secret")}>{wordsOf(rules).enterRevealed}</Button>
      )}
      {guess && <Button onClick={() => page.use(guess)}>{_("Use this")}</Button>}
    </>
  );
}

/** It tops the board, where a game has its secret. */
export function AdviceBar({ page }: { page: HelperPage }): VNode {
  const { result, refusal, wait, isRunning } = page.consultation.advice;
  return (
    <section class="advice" id="advice" aria-label={_("Advice")} aria-busy={isRunning.value}>
      {result.value && <Advice page={page} advice={result.value} />}
      {refusal.value && <p>{refusal.value.message}</p>}
      {wait.value && <p role="status">{wait.value}</p>}
    </section>
  );
}

function Correction({ page, row, reply }: { page: HelperPage; row: number; reply: Reply }): VNode {
  const { rules, sheet } = page;
  const words = wordsOf(rules);
  const { black, white, marks } = reply;
  const told = marks ? withCommas(...marks.map(markWords)) : replyWords(rules, reply);
  return (
    <Button
      aria-label={_("Correct row {row} to {reply}", { row, reply: told })}
      onClick={() => page.correct(row, reply)}
    >
      {marks
        ? <Code rules={rules} code={sheet.rows[row - 1].guess} marks={marks} isSmall />
        : <ReplyPicture rules={rules} reply={reply} />}
      {!marks && rules.look === "pegs" && [words.black(black), words.white(white)].join("\n")}
    </Button>
  );
}

/** The replies that would mend a row, one tap each. */
export function Corrections({ page, advice, suspect }: AdviceProps & { suspect: Suspect }): VNode {
  const { row, replies, marks } = suspect;
  const mended = marks?.length ? marks.map(replyOf) : replies.map(([black, white]) => ({ black, white }));
  return (
    <div class="corrections">
      <p>
        {advice.mistakes ? _("This reply is wrong. It should be:") : _("This reply may be wrong. These would fit:")}
      </p>
      {mended.map((reply, index) => <Correction key={index} page={page} row={row} reply={reply} />)}
    </div>
  );
}
