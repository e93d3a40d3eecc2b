/** Talking to the server. Every request is safe to repeat, so one that fails is simply sent again. */

import type { paths } from "../generated/api.d.ts";
import { facts } from "../model/facts.ts";
import type { Complete, Schemas } from "../model/types.ts";
import { _ } from "./text.ts";

const TIMEOUT = 25_000;
const SLOW = 4000;
const FIRST_PAUSE = 400;
const LONGEST_PAUSE = 4000;
const COACH_PAUSE = 1000;
/** The server says why it cannot answer yet. */
const DELAYS = ["busy", "warming-up", "rooms-unavailable", "too-many-tries"];
const REFUSALS = [403, 404, 409, 422];

type Json<T> = { content: { "application/json": T } };
type Route = keyof paths extends infer Path ? Path extends `/api/v1/${infer Name}` ? Name : never : never;
type Operation<Name extends Route> = NonNullable<paths[`/api/v1/${Name}`]["get" | "post"]>;
type BodyOf<Name extends Route> = Operation<Name> extends { requestBody: Json<infer Body> } ? Body : null;
type AnswerOf<Name extends Route> = Operation<Name> extends { responses: { 200: Json<infer Answer> } }
  ? Complete<Answer>
  : never;

export type Problem = Partial<Schemas["Problem"]>;

/** The server understood, and said no. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail ?? _("The server refused this request."));
  }

  /** Unlike the others, it may not happen again. */
  get isTimeout(): boolean {
    return this.problem.type === "search-timeout";
  }
}

/** The same error. Any other kind is a fault, and is thrown on. */
export function refusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

export interface Waiting {
  /** Is told why there is a wait, and "" after it. By default a notice says it. */
  onWait?: (why: string) => void;
  /** Once it aborts, the request is dropped and never settles. */
  until?: AbortSignal;
  /** What to say while the server cannot be reached. */
  unreachable?: string;
}

export const QUIETLY: Waiting = { onWait() {} };

export function never(): Promise<never> {
  return new Promise(() => {});
}

/** Cut short when the connection comes back. */
export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, milliseconds);
    function wake(): void {
      clearTimeout(timer);
      removeEventListener("online", wake);
      resolve();
    }
    addEventListener("online", wake);
  });
}

/** The query that asks the server for the page's language. */
function inLanguage(): string {
  return facts.language === "en" ? "" : `?lang=${facts.language}`;
}

function refusalIn(response: Response | null, problem: Problem | null): Refusal | null {
  // A proxy's own errors, such as a 429, say nothing about the request.
  const isOurs = problem && response?.headers.get("content-type") === "application/problem+json";
  if (response?.status === 413) return new Refusal(isOurs ? problem : { detail: _("That is too much text to send.") });
  const isFinal = isOurs && (REFUSALS.includes(problem.status ?? 0) || problem.type === "search-timeout");
  return isFinal ? new Refusal(problem) : null;
}

export class Api {
  constructor(private readonly send: typeof fetch, private readonly tellOfWait: (why: string) => void) {}

  /** For the routes with `{code}` in their names. */
  inRoom(code: string): Api {
    const send: typeof fetch = (path, options) =>
      this.send(String(path).replace("{code}", encodeURIComponent(code)), options);
    return new Api(send, this.tellOfWait);
  }

  /** One try. Null if it fails, or is hung up on once `until` aborts. */
  async tryOnce<Name extends Route>(
    route: Name,
    body: BodyOf<Name>,
    until?: AbortSignal,
  ): Promise<AnswerOf<Name> | null> {
    const { response, content } = await this.#fetch(route, body, until);
    return response?.ok ? content : null;
  }

  /** The server's answer, however long it takes to get. Throws a Refusal for bad input. */
  async request<Name extends Route>(route: Name, body: BodyOf<Name>, waiting: Waiting = {}): Promise<AnswerOf<Name>> {
    const { onWait = this.tellOfWait, until } = waiting;
    const say = (why: string) => until?.aborted || onWait(why);
    const stopWaiting = () => onWait("");
    // A connection that hangs fails only much later.
    const slow = setTimeout(say, SLOW, _("Still waiting for the server…"));
    until?.addEventListener("abort", stopWaiting);
    for (let delay = FIRST_PAUSE; !until?.aborted; delay = Math.min(2 * delay, LONGEST_PAUSE)) {
      const { response, content } = await this.#fetch(route, body);
      clearTimeout(slow);
      if (until?.aborted) break;
      const refused = refusalIn(response, content);
      if (refused || (response?.ok && content)) {
        until?.removeEventListener("abort", stopWaiting);
        stopWaiting();
        if (refused) throw refused;
        return content;
      }
      if (DELAYS.includes(content?.type)) {
        say(content.detail);
        await pause(COACH_PAUSE * (1 + Math.random() / 2)); // So that those who wait do not return together.
      } else {
        say(
          waiting.unreachable ??
            _("This needs the server, which cannot be reached. It carries on by itself once it can."),
        );
        await pause(delay);
      }
    }
    return never();
  }

  async #fetch(route: Route, body: unknown, until?: AbortSignal) {
    const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const line = new AbortController(); // Safari 16 has no AbortSignal.any.
    for (const reason of [AbortSignal.timeout(TIMEOUT), until]) {
      reason?.addEventListener("abort", () => line.abort(), { signal: line.signal });
    }
    const options = { ...(body ? post : {}), signal: line.signal };
    const response = await this.send(`/api/v1/${route}${inLanguage()}`, options).catch(() => null);
    return { response, content: await response?.json().catch(() => null) ?? null };
  }
}
