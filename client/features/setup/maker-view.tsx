import type { ComponentChildren, VNode } from "preact";
import { Board } from "../../ui/board/board.tsx";
import { Keys, MessageLine } from "../../ui/board/keys.tsx";
import { Layout } from "../../ui/board/layout.tsx";
import { Button } from "../../ui/controls.tsx";
import { KindChoice } from "../../ui/rules-form.tsx";
import { wordsOf } from "../../ui/words/by-kind.ts";
import type { Maker } from "./maker.ts";
import { RulesChip, RulesDialog } from "./picker.tsx";

interface MakerViewProps {
  maker: Maker;
  /** What the secret is for. */
  about: string;
  prompt?: string;
  /** Over the board, in place of the choice between the two games. */
  choices?: ComponentChildren;
  /** Under the keys. */
  children?: ComponentChildren;
}

export function MakerView({ maker, about, prompt, choices, children }: MakerViewProps): VNode {
  const { rules, entry, choice, offersRules } = maker;
  const words = wordsOf(rules);
  const kinds = <KindChoice name="kind" kind={rules.kind} onKind={(kind) => choice.pickKind(kind)} />;
  const top = (
    <div class="making-head">
      <h2 id="progress">{prompt ?? words.make}</h2>
      {offersRules && <RulesChip choice={choice} rules={rules} />}
      <p class="quiet">{about}</p>
    </div>
  );
  return (
    <Layout stage="making" rules={rules}>
      <div class="stack" inert={entry.isResting}>
        {offersRules && (choices ?? kinds)}
        <Board rules={rules} top={top} entry={entry} entryLook={{ isSecret: true }} look="making" />
      </div>
      <div class="controls">
        <MessageLine entry={entry} />
        <Keys entry={entry}>
          <Button look="random" onClick={() => maker.pickAtRandom()}>{words.random}</Button>
        </Keys>
      </div>
      {children}
      <RulesDialog choice={choice} rules={rules} />
    </Layout>
  );
}
