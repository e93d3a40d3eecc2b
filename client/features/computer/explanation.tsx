/** The panel that explains one of the computer's guesses. */

import type { VNode } from "preact";
import type { Rules, Split, Suggestion, Turn } from "../../model/types.ts";
import { _, decimal, ngettext } from "../../platform/text.ts";
import { Code, ReplyPicture } from "../../ui/board/pieces.tsx";
import { BarChart, DataTable, FigureRow, type Value } from "../../ui/charts.tsx";

function verdict(yours: Split, its: Split): string {
  if (yours.guess === its.guess) return _("Exactly the computer’s guess!");
  const atWorst = Math.sign(yours.worst_case - its.worst_case);
  const onAverage = Math.sign(yours.average_group - its.average_group);
  if (!atWorst && !onAverage) return _("A different guess, and it splits the codes just as well.");
  if (atWorst <= 0 && onAverage <= 0) return _("By these figures, yours splits the codes even better.");
  if (atWorst >= 0 && onAverage >= 0) return _("The computer’s guess splits the codes better.");
  return atWorst < 0
    ? _("Yours is better at worst, the computer’s on average.")
    : _("Yours is better on average, the computer’s at worst.");
}

function Comparison({ rules, yours, its }: { rules: Rules; yours: Split; its: Split }): VNode {
  const row = (name: string, read: (split: Split) => Value): [string, Value, Value] => [name, read(yours), read(its)];
  return (
    <div class="best">
      <p class="best-guess">
        <b>{_("You predicted")}</b>
        <Code rules={rules} code={yours.guess} isSmall />
      </p>
      <p>{verdict(yours, its)}</p>
      <DataTable
        columns={["", _("Yours"), _("Computer")]}
        rows={[
          row(_("Left at worst"), (split) => split.worst_case),
          row(_("Left on average"), (split) => decimal(split.average_group, 1)),
          row(_("Could win"), (split) => split.possible ? _("Yes") : _("No")),
        ]}
      />
    </div>
  );
}

interface ExplanationProps {
  rules: Rules;
  number: number;
  advice: Suggestion;
  turn: Turn;
}

function Splitting({ rules, advice, turn }: ExplanationProps): VNode {
  const { before, after } = turn;
  const bars = advice.groups.map((group) => ({
    label: <ReplyPicture rules={rules} reply={group} />,
    value: group.codes,
    note: group.black === turn.black && group.white === turn.white && _("← your code"),
  }));
  const title = ngettext("How it splits {count} code, by reply", "How it splits {count} codes, by reply", before);
  return (
    <>
      <FigureRow
        figures={[[_("Left before"), before], [_("Worst case"), advice.worst_case], [_("Left now"), after]]}
      />
      <BarChart title={title} bars={bars} />
    </>
  );
}

export function Explanation(props: ExplanationProps): VNode {
  const { rules, number, advice, turn } = props;
  return (
    <>
      <h2>{_("Why guess {number}?", { number })}</h2>
      <p>{advice.reason}</p>
      {advice.why_probe && <p>{advice.why_probe}</p>}
      {/* Advice that names a guess has all of its split. */}
      {advice.compared && <Comparison rules={rules} yours={advice.compared} its={advice as Split} />}
      {turn.before > 1 && <Splitting {...props} />}
    </>
  );
}
