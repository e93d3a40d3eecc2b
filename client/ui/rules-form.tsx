/** Controls that choose rules. The facts say which rules the choices make. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { facts, withChoice } from "../model/facts.ts";
import type { Facts, Rules } from "../model/types.ts";
import { _ } from "../platform/text.ts";
import { Segments, Switch } from "./controls.tsx";

type Option = Facts["kinds"][string]["options"][number];

interface ChoosingProps {
  rules: Rules;
  choose: (option: string, value: string) => void;
}

interface KindProps {
  name: string;
  kind: string;
  onKind: (kind: string) => unknown;
}

export function KindChoice({ name, kind, onKind }: KindProps): VNode {
  const choices = Object.entries(facts.kinds).map(([each, { title }]): [string, string] => [each, title]);
  return <Segments name={name} label={_("Game")} choices={choices} value={kind} onChange={onKind} />;
}

function isSwitch({ choices }: Option): boolean {
  return !choices[0].label;
}

function OptionControl({ option, rules, choose }: ChoosingProps & { option: Option }): VNode {
  const { name, label, choices } = option;
  const value = rules.choices[name];
  if (isSwitch(option)) {
    return <Switch label={label} isOn={value === "on"} onChange={(isOn) => choose(name, isOn ? "on" : "off")} />;
  }
  return (
    <div>
      <p class="count-name">{label}</p>
      <Segments
        name={`any-${name}`}
        label={label}
        choices={choices.map((choice): [string, string] => [choice.value, choice.label])}
        value={value}
        onChange={(chosen) => choose(name, chosen)}
      />
    </div>
  );
}

function Options({ options, ...props }: ChoosingProps & { options: Option[] }): VNode {
  return (
    <div class="options" key={props.rules.kind}>
      {options.map((option) => <OptionControl key={option.name} {...props} option={option} />)}
    </div>
  );
}

/** Mastermind's usual sizes. With its two switches they make its sixteen variants. */
function UsualSizes({ rules, choose }: ChoosingProps): VNode {
  const sizes: [string, string, [string, string][]][] = [
    ["pegs", _("Pegs"), [["4", _("4 pegs")], ["5", _("5 pegs")]]],
    ["colours", _("Colours"), [["6", _("6 colours")], ["8", _("8 colours")]]],
  ];
  return (
    <div class="options">
      {sizes.map(([name, label, choices]) => (
        <Segments
          key={name}
          name={name}
          label={label}
          choices={choices}
          value={rules.choices[name]}
          onChange={(chosen) => choose(name, chosen)}
        />
      ))}
    </div>
  );
}

interface FormProps {
  rules: Rules;
  onPick: (rules: Rules) => unknown;
  onKind: (kind: string) => unknown;
  /** The usual choices come first, and the rest on request. */
  folds?: boolean;
}

/** Every option of both games. */
export function RulesForm({ rules, onPick, onKind, folds }: FormProps): VNode {
  const [refusedFor, setRefusedFor] = useState("");
  function choose(option: string, value: string): void {
    const chosen = withChoice(rules, option, value);
    setRefusedFor(chosen ? "" : rules.name);
    if (chosen) onPick(chosen);
  }
  const { options } = facts.kinds[rules.kind];
  const props = { rules, choose };
  const hasSizes = folds && rules.kind === "colours";
  const kinds = <KindChoice name="any-kind" kind={rules.kind} onKind={onKind} />;
  return (
    <div class="stack rules-form">
      {!folds && kinds}
      {hasSizes && <UsualSizes {...props} />}
      <Options {...props} options={hasSizes ? options.filter(isSwitch) : options} />
      {folds && (
        <details>
          <summary>{_("More rules")}</summary>
          <div class="stack">
            {hasSizes && <Options {...props} options={options.filter((option) => !isSwitch(option))} />}
            {kinds}
          </div>
        </details>
      )}
      <p class="refusal" role="status">
        {refusedFor === rules.name && _("Without repeats, that would be too few colours for the places.")}
      </p>
    </div>
  );
}
