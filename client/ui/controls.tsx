/** Buttons, links and choices. */

import type { AnchorHTMLAttributes, ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import { useReducer } from "preact/hooks";
import { local } from "../platform/navigation.ts";
import { classes } from "./hooks.ts";

/** `name` is a symbol of the page's sprite. */
export function Icon({ name }: { name: string }): VNode {
  return (
    <svg class="icon" aria-hidden="true">
      <use href={`#icon-${name}`} />
    </svg>
  );
}

type ButtonProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "icon"> & { look?: string };

export function Button({ look, ...rest }: ButtonProps): VNode {
  return <button type="button" class={classes("button", look)} {...rest} />;
}

export function IconButton({ icon, label, ...rest }: ButtonProps & { icon: string; label: string }): VNode {
  return (
    <button type="button" class="icon-button" aria-label={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

export function Tool({ icon, look, children, ...rest }: ButtonProps & { icon?: string }): VNode {
  return (
    <button type="button" class={classes("tool", look)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** It shows a choice, and opens the sheet in which that is made. */
export function Chip({ children, ...rest }: ButtonProps): VNode {
  return (
    <button type="button" class="chip" aria-haspopup="dialog" {...rest}>
      <span>{children}</span>
      <Icon name="down" />
    </button>
  );
}

type LinkProps = Omit<AnchorHTMLAttributes<HTMLAnchorElement>, "href" | "role"> & { href: string };

/** It keeps to the language of this page's address. */
export function Link({ href, ...rest }: LinkProps): VNode {
  return <a href={local(href)} {...rest} />;
}

export function LinkButton({ look, ...rest }: LinkProps & { look?: string }): VNode {
  return <Link class={classes("button", look)} {...rest} />;
}

/** A control changes itself when it is used. Drawn again, it goes back to its state if the choice was not taken. */
export function useRedraw(): () => void {
  const [, redraw] = useReducer((count: number, _action: void) => count + 1, 0);
  return redraw;
}

interface SegmentsProps<Value> {
  /** Unique on the page. */
  name: string;
  label: string;
  choices: [value: Value, text: string | number | VNode, about?: string][];
  value: Value;
  onChange: (value: Value) => unknown;
  id?: string;
}

export function Segments<Value extends string | number>(props: SegmentsProps<Value>): VNode {
  const redraw = useRedraw();
  function choose(value: Value): void {
    props.onChange(value);
    redraw();
  }
  return (
    <fieldset class="segments" aria-label={props.label} id={props.id}>
      {props.choices.map(([value, text, about]) => (
        <label key={value}>
          <input
            type="radio"
            name={props.name}
            value={value}
            aria-label={about && String(text)}
            aria-description={about}
            checked={value === props.value}
            onChange={() => choose(value)}
          />
          <span data-about={about}>{text}</span>
        </label>
      ))}
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => unknown;
}

export function Switch({ label, isOn, onChange }: SwitchProps): VNode {
  const redraw = useRedraw();
  function toggle(): void {
    onChange(!isOn);
    redraw();
  }
  return (
    <label class="switch">
      <span>{label}</span>
      <input type="checkbox" role="switch" checked={isOn} onChange={toggle} />
    </label>
  );
}

/** Something to press, at the end of a sentence. */
export interface Offer {
  label: string;
  take: () => unknown;
}

export function OfferLink({ label, take }: Offer): VNode {
  return (
    <>
      {" "}
      <Button look="link" onClick={take}>{label}</Button>
    </>
  );
}

/** A sentence with something else at `{picture}`, or at another name. */
export function Filled(props: { sentence: string; at?: string; children: ComponentChildren }): VNode {
  const [before, after] = props.sentence.split(`{${props.at ?? "picture"}}`);
  return <>{before}{after !== undefined && props.children}{after}</>;
}

/** A sentence with a name at `{name}`, whose direction leaves the rest alone. */
export function Named({ sentence, name }: { sentence: string; name: string }): VNode {
  return (
    <Filled sentence={sentence} at="name">
      <bdi>{name}</bdi>
    </Filled>
  );
}
