/** What the guided game says at each step. */

import type { GuidedGame } from "../../model/guided-game.ts";
import type { Parts, Pin, Rules } from "../../model/types.ts";
import { _, sentences } from "../../platform/text.ts";

/** Each `{name}` of the text stands for some symbols, which are drawn there. */
function pictured(text: string, symbols: Record<string, string>): Parts {
  // Splitting at the names leaves them at the odd places.
  const pieces = text.split(/\{(\w+)\}/);
  return pieces.flatMap((piece, index): Parts =>
    index % 2 ? [...symbols[piece]].map((symbol) => ({ symbol })) : [piece]
  );
}

function earning({ turns: [{ guess }], firstPins }: GuidedGame, pin: Pin): string[] {
  return [...guess].filter((_symbol, hole) => firstPins[hole] === pin);
}

/** Of the first guess's pegs that earned nothing. */
export function unearned(rules: Rules, game: GuidedGame): Parts {
  const pinless = earning(game, null);
  const earners = [...earning(game, "black"), ...earning(game, "white")];
  if (pinless.some((symbol) => earners.includes(symbol))) {
    return [_("Each peg of the code gives one pin at most, so the others got none.")];
  }
  const text = rules.look === "pegs"
    ? _("{pegs} got no pin: not in the code.")
    : _("{pegs} earned nothing: not in the number.");
  return pictured(text, { pegs: [...new Set(pinless)].join("") });
}

function secondPrompt(rules: Rules, game: GuidedGame): Parts {
  const [keep] = earning(game, "black");
  const [move] = earning(game, "white");
  if (!move) return pictured(_("Keep {keep}, and try three new colours."), { keep });
  const text = rules.look === "pegs"
    ? _("Keep {keep}, move {move}, try two new colours.")
    : _("Keep {keep}, move {move}, try two new digits.");
  return pictured(text, { keep, move });
}

function laterPrompt(rules: Rules, { turns }: GuidedGame): string {
  const { black, white } = turns[turns.length - 1];
  if (black + white === rules.pegs) return _("All four are in. Now find their order.");
  const isOneOff = black === rules.pegs - 1;
  if (rules.look === "pegs") {
    return sentences(
      isOneOff ? _("One peg is wrong.") : _("Try another row."),
      _("Colours may repeat: use one twice."),
    );
  }
  return sentences(isOneOff ? _("One digit is wrong.") : _("Try another row."), _("No digit comes twice."));
}

export function promptFor(rules: Rules, game: GuidedGame): Parts {
  if (game.turns.length === 1) return secondPrompt(rules, game);
  if (game.turns.length > 1) return [laterPrompt(rules, game)];
  const text = rules.look === "pegs"
    ? _("Four pegs are hidden above. Tap any four colours, then Guess.")
    : _("Four digits are hidden above. Tap any four, then Guess.");
  return [text];
}
