import type { ComponentChildren, VNode } from "preact";
import { Board } from "../../ui/board/board.tsx";
import { Keys, MessageLine } from "../../ui/board/keys.tsx";
import { Layout, Status } from "../../ui/board/layout.tsx";
import { Button } from "../../ui/controls.tsx";
import { wordsOf } from "../../ui/words/by-kind.ts";
import type { Maker } from "./maker.ts";
import { Picker, RulesDialog } from "./picker.tsx";

interface MakerViewProps {
  maker: Maker;
  /** What the secret is for. */
  about: string;
  prompt?: string;
  offersKind?: boolean;
  /** Under the keys. */
  children?: ComponentChildren;
}

export function MakerView({ maker, about, prompt, offersKind, children }: MakerViewProps): VNode {
  const { rules, entry, choice } = maker;
  const words = wordsOf(rules);
  return (
    <Layout stage="making" rules={rules}>
      <p class="aside">{about}</p>
      <Status progress={prompt ?? words.make} counter={words.possible(rules.codes)} />
      {maker.offersRules && (
        <div class="choices" inert={entry.isResting}>
          <Picker choice={choice} entry={entry} offersKind={offersKind} />
        </div>
      )}
      <Board rules={rules} entry={entry} entryLook={{ isSecret: true }} />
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
