import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cue } from "../platform/cue.ts";

/** Act once the page is drawn, each time that the cue is given. */
export function useCue(cue: Cue, act: () => unknown): void {
  const isGiven = cue.isGiven.value;
  useLayoutEffect(() => {
    if (!isGiven) return;
    cue.isGiven.value = false;
    act();
  });
}

export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  handle: (event: WindowEventMap[Type]) => unknown,
): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: WindowEventMap[Type]) => void latest.current(event);
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  }, [type]);
}

/** Escape, unless a dialog takes it. */
export function useEscape(handle: () => unknown): void {
  useWindowEvent("keydown", ({ key }) => key === "Escape" && !document.querySelector("dialog[open]") && handle());
}

/** For an element that takes the focus on a cue. */
export function useFocus<T extends HTMLElement>(cue: Cue): RefObject<T | null> {
  const element = useRef<T>(null);
  useCue(cue, () => element.current?.focus());
  return element;
}

/** Move the reader to something that has just appeared. */
export function reveal(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
  (element?.closest(".card") ?? element)?.scrollIntoView({ block: "nearest" });
}

/** For the heading of a new view, which the reader is moved to. It needs a `tabindex`. */
export function useRevealed<T extends HTMLElement>(isWanted = true): RefObject<T | null> {
  const element = useRef<T>(null);
  useLayoutEffect(() => {
    if (!isWanted) return;
    scrollTo(0, 0);
    reveal(element.current);
  }, []);
  return element;
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** The names that apply, as one `class`. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
