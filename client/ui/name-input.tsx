import type { InputHTMLAttributes, VNode } from "preact";
import { facts } from "../model/facts.ts";

type Props = Pick<InputHTMLAttributes<HTMLInputElement>, "autocomplete" | "value" | "defaultValue" | "onInput">;

/** For a player's name, in any script. */
export function NameInput({ label, ...rest }: Props & { label: string }): VNode {
  return (
    <label class="field name-field">
      {label}
      <input type="text" maxlength={facts.longest_name} dir="auto" {...rest} />
    </label>
  );
}
