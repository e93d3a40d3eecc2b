/** Controls that choose rules. The facts say which rules the choices make. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { facts, withChoice } from "../model/facts.ts";
import type { Facts, Rules } from "../model/types.ts";
import { _ } from "../platform/text.ts";
import { Segments, Switch } from "./controls.tsx";

type Option = Facts["kinds"][string]["options"][number];

export interface RulesProps {
  rules: Rules;
  onPick: (rules: Rules) => unknown;
  onKind: (kind: string) => unknown;
  onRefuse: (why: string) => unknown;
}

function choose({ rules, onPick, onRefuse }: RulesProps, option: string, value: string): void {
  const chosen = withChoice(rules, option, value);
  if (chosen) onPick(chosen);
  else onRefuse(_("Without repeats, that would be too few colours for the holes."));
}

function OptionSwitch({ option, label, ...props }: RulesProps & { option: string; label: string }): VNode {
  const isOn = props.rules.choices[option] === "on";
  return <Switch label={label} isOn={isOn} onChange={() => choose(props, option, isOn ? "off" : "on")} />;
}

interface OptionSegmentsProps extends RulesProps {
  name: string;
  option: string;
  label: string;
  choices: [string, string][];
}

function OptionSegments({ name, option, label, choices, ...props }: OptionSegmentsProps): VNode {
  const value = props.rules.choices[option];
  const onChange = (chosen: string) => choose(props, option, chosen);
  return <Segments name={name} label={label} choices={choices} value={value} onChange={onChange} />;
}

export function KindChoice({ name, rules, onKind }: RulesProps & { name: string }): VNode {
  const choices = Object.entries(facts.kinds).map(([kind, { title }]): [string, string] => [kind, title]);
  return <Segments name={name} label={_("Game")} choices={choices} value={rules.kind} onChange={onKind} />;
}

/** The sixteen variants of Mastermind. */
export function FourSwitches(props: RulesProps): VNode {
  const pegs: [string, string][] = [["4", _("4 pegs")], ["5", _("5 pegs")]];
  const colours: [string, string][] = [["6", _("6 colours")], ["8", _("8 colours")]];
  return (
    <div class="switches">
      <OptionSegments {...props} name="pegs" option="pegs" label={_("Pegs")} choices={pegs} />
      <OptionSegments {...props} name="colours" option="colours" label={_("Colours")} choices={colours} />
      <OptionSwitch {...props} option="repeats" label={_("Repeats")} />
      <OptionSwitch {...props} option="blanks" label={_("Blanks")} />
    </div>
  );
}

function OptionControl({ option: { name, label, choices }, ...props }: RulesProps & { option: Option }): VNode {
  if (!choices[0].label) return <OptionSwitch {...props} option={name} label={label} />;
  const labelled = choices.map((choice): [string, string] => [choice.value, choice.label]);
  return (
    <div>
      <p class="count-name">{label}</p>
      <OptionSegments {...props} name={`any-${name}`} option={name} label={label} choices={labelled} />
    </div>
  );
}

/** Every option of both games. */
export function RulesForm({ rules, onPick, onKind }: Omit<RulesProps, "onRefuse">): VNode {
  const [refused, setRefused] = useState({ rules: "", why: "" });
  const props = { rules, onPick, onKind, onRefuse: (why: string) => setRefused({ rules: rules.name, why }) };
  return (
    <div class="stack rules-form">
      <KindChoice {...props} name="any-kind" />
      <div class="options" key={rules.kind}>
        {facts.kinds[rules.kind].options.map((option) => (
          <OptionControl
            key={option.name}
            {...props}
            option={option}
          />
        ))}
      </div>
      <p class="refusal" role="status">{refused.rules === rules.name && refused.why}</p>
    </div>
  );
}
