/** The box in which to try any secret against any guess. One entry fills both rows. */

import type { VNode } from "preact";
import { faultInRow } from "../../model/row.ts";
import { matchPegs } from "../../model/scoring.ts";
import type { Rules } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { _, capital, pgettext } from "../../platform/text.ts";
import { Entry } from "../../ui/board/entry.ts";
import { Holes, useEntryCues } from "../../ui/board/holes.tsx";
import { offerKey } from "../../ui/board/keyboard.ts";
import { Pad } from "../../ui/board/keys.tsx";
import { Earned, ReplyPicture } from "../../ui/board/pieces.tsx";
import { Button } from "../../ui/controls.tsx";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { replyWords, symbolName } from "../../ui/words/clues.ts";

/** `example` is a secret and then a guess. */
export function tryingEntry(app: App, rules: Rules, example: string): Entry {
  const entry = new Entry({
    rules: () => rules,
    pattern: () => ({ holes: [...rules.guesses.holes, ...rules.guesses.holes], distinct: false }),
    action: () => "",
    fullMessage: () => _("Tap a place first, then what should go in it."),
    notices: app.notices,
    submit() {},
  });
  entry.set(example);
  return entry;
}

function reasonFor(rules: Rules, secret: string, guess: string, hole: number, match: number | null): string {
  const values = { symbol: capital(symbolName(rules, guess[hole])), place: hole + 1 };
  if (match === hole) return wordsOf(rules).exact(values);
  if (match !== null) return wordsOf(rules).near({ ...values, match: match + 1 });
  return secret.includes(guess[hole])
    ? _("{symbol} in place {place} earns nothing: its matches are all taken.", values)
    : _("{symbol} in place {place} earns nothing: the code has none.", values);
}

function Outcome({ entry }: { entry: Entry }): VNode {
  const { rules, code } = entry;
  if (!code) return <p>{_("Fill both rows to see the reply.")}</p>;
  if (entry.message.value.text) return <p>{entry.message.value.text}</p>;
  const secret = code.slice(0, rules.pegs);
  const guess = code.slice(rules.pegs);
  const fault = faultInRow([...secret], rules.secrets) ?? faultInRow([...guess], rules.guesses);
  if (fault) return <p class="refusal">{wordsOf(rules).repeated(symbolName(rules, fault.symbol))}</p>;
  const reply = matchPegs(secret, guess);
  return (
    <>
      <p class="turn-row">
        <Earned rules={rules} guess={guess} pins={reply.pins} />
        <ReplyPicture rules={rules} reply={reply} />
      </p>
      <p>
        <b>{replyWords(rules, reply)}</b>
      </p>
      <ul>{reply.matches.map((match, hole) => <li key={hole}>{reasonFor(rules, secret, guess, hole, match)}</li>)}</ul>
    </>
  );
}

function TryRow({ entry, name, first }: { entry: Entry; name: string; first: number }): VNode {
  return (
    <div class="try-row" role="group" aria-label={name}>
      <span>{name}</span>
      <Holes entry={entry} first={first} />
    </div>
  );
}

export function TryBox({ entry }: { entry: Entry }): VNode {
  const { rules } = entry;
  const rows = useEntryCues(entry);
  function clear(): void {
    entry.set("");
    entry.focus.give();
  }
  return (
    <section class="card try" id="try" aria-labelledby="try-title" onKeyDown={(event) => offerKey(entry, event)}>
      <h2 id="try-title">{_("Try any code and guess")}</h2>
      <p class="quiet">{rules.look === "pegs" ? _("Tap a place, then a colour.") : _("Tap a place, then a digit.")}</p>
      <div ref={rows} class={`board ${rules.look}`} style={{ "--pegs": rules.pegs }} data-entry tabindex={-1}>
        <TryRow entry={entry} name={wordsOf(rules).name} first={0} />
        <TryRow entry={entry} name={pgettext("noun", "Guess")} first={rules.pegs} />
      </div>
      <Pad entry={entry} />
      <div class="stack" id="try-result" aria-live="polite">
        <Outcome entry={entry} />
      </div>
      <Button onClick={clear}>{_("Clear both rows")}</Button>
    </section>
  );
}
