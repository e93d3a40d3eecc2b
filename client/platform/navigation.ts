/** The page's address, and its entry in the history. */

import { type ReadonlySignal, signal } from "@preact/signals";

export interface Navigation {
  /** Without its `#`. Each change is a new object, also to the same fragment. */
  readonly fragment: ReadonlySignal<{ text: string }>;
  query(name: string): string | null;
  /** It also takes the query out of the address. */
  takeQuery(name: string): string | null;
  /** The game that was on the board before a reload. A new visit has none. */
  gameShown(): string | undefined;
  /** An `address` takes the place of the query and the fragment. */
  noteGameShown(id: string | undefined, address?: string): void;
  /** Something that outlasts a reload of this tab, as for a change of language, and no more. */
  noted(name: string): unknown;
  note(name: string, value: unknown): void;
  /** With `replace`, Back skips what is shown now. */
  goToFragment(text: string, replace?: boolean): void;
  /** Another page, in place of this one. */
  redirect(path: string): void;
}

/** The start of this page's path, if that names a language. */
function languageRoot(): string {
  const [, first] = location.pathname.split("/");
  return document.documentElement.dataset.languages?.split(" ").includes(first) ? `/${first}` : "";
}

/** A path of this site, under the language that this page's address names, if it names one. */
export function local(path: string): string {
  return path.startsWith("/") ? languageRoot() + path : path;
}

/** The server's links name no language, since one kept page serves with and without it. */
export function localizeLinks(within: ParentNode): void {
  for (const link of within.querySelectorAll("a[href^='/']:not([href='/docs'])")) {
    link.setAttribute("href", local(link.getAttribute("href") ?? ""));
  }
}

export function reloadInLanguage(code: string): void {
  const path = location.pathname.slice(languageRoot().length) || "/";
  // The entry's state says which game is open, and a reload keeps it.
  history.replaceState(history.state, "", `/${code}${path}${location.search}${location.hash}`);
  location.reload();
}

export function browserNavigation(): Navigation {
  const current = () => ({ text: location.hash.slice(1) });
  const fragment = signal(current());
  addEventListener("hashchange", () => fragment.value = current());
  return {
    fragment,
    query: (name) => new URLSearchParams(location.search).get(name),
    takeQuery(name) {
      const value = new URLSearchParams(location.search).get(name);
      if (value !== null) history.replaceState(history.state, "", location.pathname + location.hash);
      return value;
    },
    gameShown: () => history.state?.game,
    noteGameShown(game, address) {
      history.replaceState({ ...history.state, game }, "", address === undefined ? null : location.pathname + address);
    },
    noted: (name) => history.state?.[name],
    note(name, value) {
      try {
        history.replaceState({ ...history.state, [name]: value }, "");
      } catch {
        // Safari allows only so many in a few seconds.
      }
    },
    goToFragment(text, replace) {
      history[replace ? "replaceState" : "pushState"](null, "", `#${text}`);
      fragment.value = { text };
    },
    redirect: (path) => location.replace(local(path)),
  };
}
