import type { VNode } from "preact";
import { dailyModes, rulesOf } from "../../model/facts.ts";
import { range } from "../../model/lists.ts";
import type { Clue } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import { Board } from "../../ui/board/board.tsx";
import { ReplyCaption } from "../../ui/board/caption.tsx";
import { useCurtain } from "../../ui/board/curtain.ts";
import { Keys, MessageLine } from "../../ui/board/keys.tsx";
import { Layout } from "../../ui/board/layout.tsx";
import type { RowLook } from "../../ui/board/rows.tsx";
import { Secret } from "../../ui/board/secret.tsx";
import { LinkButton, OfferLink } from "../../ui/controls.tsx";
import { Slot } from "../../ui/frame.tsx";
import { classes } from "../../ui/hooks.ts";
import { PartsText } from "../../ui/reasons/parts.tsx";
import { ResultSheet } from "../../ui/result-sheet.tsx";
import { KindChoice } from "../../ui/rules-form.tsx";
import type { GuidePage } from "./controller.ts";
import { FirstReply } from "./first-reply.tsx";
import { promptFor } from "./lessons.ts";

const ROWS = 10;

function Header({ page }: { page: GuidePage }): VNode {
  const { step, steps } = page;
  return (
    <>
      <Slot name="subtitle">
        <span class="guide-steps" role="img" aria-label={_("Step {step} of {steps}", { step, steps })}>
          {range(1, steps).map((each) => <i key={each} class={classes(each <= step && "done")} />)}
        </span>
      </Slot>
      <Slot name="tools">
        {!page.game.isWon && <LinkButton look="plain" href="/" onClick={() => page.skip()}>{_("Skip")}</LinkButton>}
      </Slot>
    </>
  );
}

function lookOf({ rules, game }: GuidePage, row: number, clue: Clue): RowLook {
  if (game.isWon || row < game.turns.length) return {};
  const earners = row === 1 ? game.firstPins.flatMap((pin, hole) => pin ? hole : []) : [];
  const below = row === 1 ? <FirstReply rules={rules} game={game} /> : <ReplyCaption rules={rules} clue={clue} />;
  return { states: ["captioned"], litHoles: earners, below };
}

function Prompt({ page }: { page: GuidePage }): VNode {
  const { rules, game } = page;
  return (
    <p class="prompt" id="prompt">
      <PartsText rules={rules} parts={promptFor(rules, game)} />
      {game.turns.length > 1 && <OfferLink label={_("Show me")} take={() => page.showAWin()} />}
    </p>
  );
}

function Graduation({ page }: { page: GuidePage }): VNode {
  const { rules } = page;
  const [daily] = dailyModes().filter((mode) => rulesOf(mode).kind === rules.kind);
  const actions = (
    <>
      <LinkButton href="/">{_("Home")}</LinkButton>
      <LinkButton look="primary" href={daily.path}>{_("Next: {title}", { title: daily.title })}</LinkButton>
    </>
  );
  return (
    <ResultSheet headline={_("You cracked it!")} takesFocus={page.wasInPlay} actions={actions}>
      <p>{_("That is the whole game. The fewer guesses you need, the better.")}</p>
    </ResultSheet>
  );
}

export function GuideView({ page }: { page: GuidePage }): VNode {
  const { rules, game, entry } = page;
  const hasJustEnded = game.isWon && page.wasInPlay;
  const isOver = useCurtain(page, hasJustEnded) && game.isWon;
  const controls = (
    <>
      <MessageLine entry={entry} />
      {!game.turns.length && <KindChoice name="kind" kind={rules.kind} onKind={(kind) => page.chooseKind(kind)} />}
      <Keys entry={entry} />
    </>
  );
  return (
    <>
      <Header page={page} />
      <Layout
        stage={isOver ? "over" : "playing"}
        rules={rules}
        look={classes("guided", hasJustEnded && "just-ended")}
        controls={!isOver && controls}
        side={isOver && <Graduation page={page} />}
      >
        <Board
          rules={rules}
          top={<Secret rules={rules} code={game.isWon && game.candidates[0]} />}
          turns={game.turns}
          rows={ROWS}
          lookOf={(row, clue) => lookOf(page, row, clue)}
          prompt={!game.isWon && <Prompt page={page} />}
          entry={game.isWon ? null : entry}
        />
      </Layout>
    </>
  );
}
