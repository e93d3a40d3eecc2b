/** An exercise's rows, what is known of them, and the codes that they leave. */

import type { VNode } from "preact";
import type { Exercise } from "../../model/course.ts";
import { range } from "../../model/lists.ts";
import { answer, fits } from "../../model/scoring.ts";
import type { Rules } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import { Board } from "../../ui/board/board.tsx";
import { Code, ReplyPicture } from "../../ui/board/pieces.tsx";
import type { RowLook } from "../../ui/board/rows.tsx";
import { Secret } from "../../ui/board/secret.tsx";
import { classes } from "../../ui/hooks.ts";
import { PartsText } from "../../ui/reasons/parts.tsx";
import { litRow, NO_SPOT } from "../../ui/reasons/walk.ts";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { codeWords } from "../../ui/words/clues.ts";
import type { ChapterPage } from "./controller.ts";

interface ExerciseProps {
  rules: Rules;
  exercise: Exercise;
}

const UNKNOWN = <b class="unknown-reply" aria-hidden="true">?</b>;

/** With the reply that each would give to the `guess`. Those that share one are lit. */
function CodesLeft({ rules, exercise: { left }, guess }: ExerciseProps & { guess?: string | null }): VNode {
  return (
    <section class="given" aria-labelledby="left-title">
      <h3 id="left-title">{wordsOf(rules).leftTitle}</h3>
      <ul class="codes-left">
        {left.map((code) => {
          const clue = guess ? answer(code, guess) : null;
          const isShared = clue && left.some((other) => other !== code && fits(clue, other));
          return (
            <li key={code} class={classes(isShared && "lit")}>
              <Code rules={rules} code={code} />
              {clue ? <ReplyPicture rules={rules} reply={clue} /> : UNKNOWN}
              {isShared && <span class="unseen">{_("Shares its reply")}</span>}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** Questions and reasons name the places by number. */
function Places({ rules }: { rules: Rules }): VNode {
  return <div class="places" aria-hidden="true">{range(1, rules.pegs).map((place) => <b key={place}>{place}</b>)}</div>;
}

function Given({ rules, exercise }: ExerciseProps): VNode {
  return (
    <section class="given" aria-labelledby="given-title">
      <h3 id="given-title">{_("Worked out so far")}</h3>
      {exercise.given.map((parts, index) => (
        <p key={index}>
          <PartsText rules={rules} parts={parts} />
        </p>
      ))}
    </section>
  );
}

export function Position({ page, exercise }: { page: ChapterPage; exercise: Exercise }): VNode {
  const { shown, isSolved, spot = NO_SPOT, progress: { rules } } = page;
  const { secret, clues, given, left } = exercise;
  // Where the reply is asked for, the first answer brings out each peg's mark.
  const turns = secret && shown ? clues.map(({ guess }) => answer(secret, guess, true)) : clues;
  const hidingTheReply: RowLook = { reply: UNKNOWN, label: codeWords(rules, clues[0].guess) };
  return (
    <div class="position">
      <Board
        rules={rules}
        top={secret ? <Secret rules={rules} code={secret} /> : !left.length && <Places rules={rules} />}
        look={classes(left.length > 0 && "low")}
        turns={turns}
        lookOf={(row) => secret && !isSolved ? hidingTheReply : litRow(spot, row)}
        ghosts={spot.supposed}
      />
      {given.length > 0 && <Given rules={rules} exercise={exercise} />}
      {left.length > 0 && <CodesLeft rules={rules} exercise={exercise} guess={shown?.code} />}
    </div>
  );
}
