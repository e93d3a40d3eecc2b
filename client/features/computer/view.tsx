import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type ComputerGame, isCracked, turnsOf } from "../../model/computer-game.ts";
import { facts } from "../../model/facts.ts";
import { _, decimal, notes, sentences } from "../../platform/text.ts";
import { Board } from "../../ui/board/board.tsx";
import { Keys, MessageLine } from "../../ui/board/keys.tsx";
import { Layout } from "../../ui/board/layout.tsx";
import { Count, Secret } from "../../ui/board/secret.tsx";
import { Button } from "../../ui/controls.tsx";
import { useFocus } from "../../ui/hooks.ts";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { crackedWords } from "../../ui/words/games.ts";
import { Heading } from "../play/heading.tsx";
import { ReviewWithBoard } from "../review/panel.tsx";
import { MakerView } from "../setup/maker-view.tsx";
import type { ComputerPage } from "./controller.ts";
import { Explanation } from "./explanation.tsx";

const USUAL_ROWS = 8;

interface GameProps {
  page: ComputerPage;
  game: ComputerGame;
}

function guarantee({ rules, strategy }: ComputerPage): string {
  const known = rules.guarantees[strategy];
  const values = known && { worst: known.worst, average: decimal(known.total / rules.codes, 2) };
  return sentences(
    facts.strategies[strategy].aim,
    rules.secrets.distinct && !rules.guesses.distinct && _("It plays no guess with repeats."),
    values && _("With these rules it never needs more than {worst} guesses, and {average} on average.", values),
  );
}

function Strategy({ page }: { page: ComputerPage }): VNode {
  const { game } = page;
  return (
    <div class="strategy">
      {!game?.steps.length && (
        <label class="field">
          {_("Strategy")}
          <select value={page.strategy} onChange={(event) => page.chooseStrategy(event.currentTarget.value)}>
            {Object.entries(facts.strategies).map(([name, { title }]) => (
              <option key={name} value={name}>{title}</option>
            ))}
          </select>
        </label>
      )}
      <p class="quiet" id="guarantee">{guarantee(page)}</p>
      {game && !isCracked(game) && <Button onClick={() => page.startAgain()}>{_("New code")}</Button>}
    </div>
  );
}

function Buttons({ page, game }: GameProps): VNode {
  const next = useFocus<HTMLButtonElement>(page.focusNext);
  const isAuto = page.isAuto.value;
  if (isCracked(game)) {
    return (
      <div class="buttons">
        <Button ref={next} look="primary" onClick={() => page.startAgain()}>{_("Try another code")}</Button>
        <Button onClick={() => page.showReview()}>{_("Review")}</Button>
      </div>
    );
  }
  // Other elements than those above, so that a double tap is seen to land on another control.
  return (
    <div key="stepper" class="buttons tight" id="stepper">
      <Button ref={next} look="primary" onClick={() => page.step()}>{_("Next guess")}</Button>
      <Button onClick={() => page.setAuto(!isAuto)}>{isAuto ? _("Pause") : _("Auto play")}</Button>
      <Button aria-pressed={page.isPredicting.value} onClick={() => page.togglePredicting()}>{_("Predict")}</Button>
    </div>
  );
}

function Panel({ page, game }: GameProps): VNode {
  const review = page.review.value;
  const step = game.steps[page.explainedRow - 1];
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (review) panel.current?.scrollIntoView();
  }, [review]);
  return (
    <section ref={panel} class="card review" id="review" aria-label={_("Coach")}>
      {review && <ReviewWithBoard review={review} />}
      {!review && step && <Explanation rules={page.rules} number={page.explainedRow} {...step} />}
    </section>
  );
}

function Watching({ page, game }: GameProps): VNode {
  const { rules, prediction, explainedRow } = page;
  const turns = turnsOf(game);
  const isDone = isCracked(game);
  const isPredicting = page.isPredicting.value;
  const left = turns.at(-1)?.after ?? rules.codes;
  const standing = (
    <span id="counter">
      {isDone ? crackedWords(turns.length) : <Count sentence={wordsOf(rules).left(left)} count={left} />}
    </span>
  );
  // As many rows as it can need, so that the buttons stay under the finger.
  const rows = rules.guarantees[page.strategy]?.worst ?? USUAL_ROWS;
  return (
    <Layout stage="watching" rules={rules} side={<Panel page={page} game={game} />}>
      <Board
        rules={rules}
        turns={turns}
        rows={isDone ? 0 : rows}
        entry={isPredicting ? prediction : null}
        lookOf={(row) => ({ onTap: () => page.explain(row), states: [row === explainedRow && "chosen"] })}
        top={<Secret rules={rules} code={game.secret}>{standing}</Secret>}
      />
      <div class="controls">
        <MessageLine entry={prediction} />
        {isPredicting && <Keys entry={prediction} />}
        <Buttons page={page} game={game} />
      </div>
      <Strategy page={page} />
    </Layout>
  );
}

export function ComputerView({ page }: { page: ComputerPage }): VNode {
  const { game, rules } = page;
  return (
    <>
      <Heading app={page.app} subtitle={notes(facts.kinds[rules.kind].title, game && rules.description)} />
      {game && <Watching page={page} game={game} />}
      {!game && (
        <MakerView maker={page.maker} about={_("The computer will find it from the replies alone.")}>
          <Strategy page={page} />
        </MakerView>
      )}
    </>
  );
}
