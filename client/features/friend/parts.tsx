/** What several of the friend page's screens show. Names are optional, and only ever text. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { facts } from "../../model/facts.ts";
import { isWon } from "../../model/records.ts";
import { skillOf } from "../../model/skill.ts";
import type { Standing } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { _, ngettext, notes } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";
import { Filled } from "../../ui/controls.tsx";
import { classes } from "../../ui/hooks.ts";
import { conditions, shortOutcome } from "../../ui/words/games.ts";
import { hrefOf } from "./addresses.ts";
import type { Entrant, Results } from "./results.ts";

/** A sentence with a name at `{name}`, whose direction leaves the rest alone. */
export function Named({ sentence, name }: { sentence: string; name: string }): VNode {
  return (
    <Filled sentence={sentence} at="name">
      <bdi>{name}</bdi>
    </Filled>
  );
}

/** Unless it is there `always`, only until the player has been asked once. It does not go from under their eyes. */
export function NameField({ app: { prefs }, always }: { app: App; always?: boolean }): VNode | null {
  const [isShown] = useState(always || !prefs.get(KEYS.nameAsked));
  const [firstName] = useState(prefs.get(KEYS.name));
  if (!isShown) return null;
  return (
    <label class="field name-field">
      {_("Your name, if you like")}
      <input
        type="text"
        maxlength={facts.longest_name}
        dir="auto"
        autocomplete="nickname"
        defaultValue={firstName}
        onInput={(event) => prefs.set(KEYS.name, event.currentTarget.value.trim())}
      />
    </label>
  );
}

/** Nothing until a round has been played out. */
export function ScoreLine({ rounds, name }: { rounds?: Omit<Standing, "closes"> | null; name: string }): VNode | null {
  if (!rounds || rounds.won + rounds.lost + rounds.drawn === 0) return null;
  const { won, lost, drawn } = rounds;
  const score = name ? _("You {won}, {name} {lost}", { won, lost }) : _("You {won}, your friend {lost}", { won, lost });
  return (
    <p class="score">
      <Named sentence={score} name={name} />
      {drawn > 0 && <small>{ngettext("{count} draw", "{count} draws", drawn)}</small>}
    </p>
  );
}

function ResultRow({ results, entrant }: { results: Results; entrant: Entrant }): VNode {
  const { result, game, number } = entrant;
  const name = result.mine ? _("You") : result.name || _("Player {player}", { player: number });
  return (
    <tr class={classes(result.mine && "mine")}>
      <th scope="row">
        <a href={hrefOf(results.token, result.id)}>
          <bdi>{name}</bdi>
        </a>
      </th>
      <td>
        {isWon(game) ? game.turns.length : shortOutcome(game)}
        <small>{notes(...conditions(game))}</small>
      </td>
      <td>{results.awaitsSkill(entrant) ? "…" : skillOf(game) ?? "–"}</td>
    </tr>
  );
}

export function ResultsTable({ results }: { results: Results }): VNode {
  return (
    <table class="data results">
      <thead>
        <tr>{[_("Player"), _("Guesses"), _("Skill")].map((head) => <th key={head} scope="col">{head}</th>)}</tr>
      </thead>
      <tbody>
        {results.entrants.map((entrant) => <ResultRow key={entrant.result.id} results={results} entrant={entrant} />)}
      </tbody>
    </table>
  );
}
