/** A challenge's results, the best first. */

import type { VNode } from "preact";
import { isWon } from "../../model/records.ts";
import { skillOf } from "../../model/skill.ts";
import { _, notes } from "../../platform/text.ts";
import { Button } from "../../ui/controls.tsx";
import { classes } from "../../ui/hooks.ts";
import { conditions, shortOutcome } from "../../ui/words/games.ts";
import { hrefOf } from "./addresses.ts";
import type { Entrant, Results } from "./results.ts";

function ResultRow({ results, entrant }: { results: Results; entrant: Entrant }): VNode {
  const { result, game, name, number } = entrant;
  return (
    <tr class={classes(result.mine && "mine")}>
      <th scope="row">
        <a href={hrefOf(results.token, result.id)}>
          <bdi>{result.mine ? _("You") : name || _("Player {player}", { player: number })}</bdi>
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
  const { entrants, shown } = results;
  return (
    <>
      <table class="data results">
        <thead>
          <tr>{[_("Player"), _("Guesses"), _("Skill")].map((head) => <th key={head} scope="col">{head}</th>)}</tr>
        </thead>
        <tbody>
          {shown.map((entrant) => <ResultRow key={entrant.result.id} results={results} entrant={entrant} />)}
        </tbody>
      </table>
      {shown.length < entrants.length && (
        <Button look="link" onClick={() => results.showMore()}>{_("Show more")}</Button>
      )}
    </>
  );
}
