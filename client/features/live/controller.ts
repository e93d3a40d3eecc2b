/** Opening a live room, or coming to one by its code, which is the address's fragment. */

import { effect, type Signal, signal, untracked } from "@preact/signals";
import { facts, rulesNamed } from "../../model/facts.ts";
import { LIVE, randomId } from "../../model/records.ts";
import { codeIn, type RoomKind } from "../../model/rooms.ts";
import type { Complete, Rules, Schemas } from "../../model/types.ts";
import type { Refusal } from "../../platform/api.ts";
import type { App } from "../../platform/app.ts";
import { Job } from "../../platform/job.ts";
import { _ } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";
import { lastRules, RulesChoice, takeLinkedKind } from "../setup/rules-choice.ts";
import { withdrawInvitation } from "../shell/invitation.ts";
import { Room } from "./room.ts";
import { dropSeat, forgetOldSeats, keepSeat, seatIn } from "./seats.ts";

export type Doorway = Complete<Schemas["Doorway"]>;

export type Screen =
  | { name: "lobby" | "asking" }
  | { name: "doorway"; code: string; doorway: Doorway }
  | { name: "turned-away"; refusal: Refusal }
  | { name: "removed"; code: string }
  | { name: "room"; room: Room };

function offeredNickname({ prefs, random }: App): string {
  // Translators: nicknames to offer, with a space between them. Each is one word, and could offend nobody.
  const animals = _("Fox Heron Otter Badger Hare Lynx Moose Robin Seal Wren Owl Panda Tiger Koala Falcon Dolphin")
    .split(" ");
  return prefs.get(KEYS.nickname) || prefs.get(KEYS.name) || animals[Math.floor(random() * animals.length)];
}

export class LivePage {
  readonly screen = signal<Screen>({ name: "asking" });
  readonly kind = signal<RoomKind>("duel");
  readonly rules: Signal<Rules>;
  readonly choice: RulesChoice;
  readonly nickname: Signal<string>;
  readonly typedCode = signal("");
  readonly codeFault = signal("");
  /** Whatever the server is being asked, outside a room. */
  readonly job = new Job<unknown>();
  #stopWatchingRoom = () => {};

  constructor(readonly app: App) {
    const mode = facts.modes[LIVE];
    const linked = rulesNamed(app.navigation.query("rules") ?? "");
    takeLinkedKind(app, mode);
    this.rules = signal(linked ?? lastRules(app, mode));
    this.choice = new RulesChoice(app, mode, (rules) => this.rules.value = rules);
    this.nickname = signal(offeredNickname(app));
  }

  /** `/join` only asks for a code. */
  get opensRooms(): boolean {
    return this.app.page.mode === LIVE;
  }

  get room(): Room | null {
    const screen = this.screen.value;
    return screen.name === "room" ? screen.room : null;
  }

  start(): void {
    forgetOldSeats(this.app);
    this.app.navigation.fragment.subscribe(({ text }) => this.#arriveAt(codeIn(text)));
  }

  async open(): Promise<void> {
    const { app, job } = this;
    if (job.isRunning.value) return;
    const kind = this.kind.value;
    // On a large screen, the maker is mostly a teacher at a projector.
    const body = { kind, rules: this.rules.value.name, name: this.#takeNickname(), watch: app.isWide.value };
    await job.start(async (waiting) => {
      const { code, seat } = await app.api.request("rooms", body, waiting);
      keepSeat(app, code, seat, kind);
      app.navigation.goToFragment(code);
    });
  }

  enterCode(): void {
    const code = codeIn(this.typedCode.value);
    const { room_code_length: count } = facts;
    this.codeFault.value = code.length === count ? "" : _("A room’s code has {count} letters and digits.", { count });
    if (!this.codeFault.value) this.app.navigation.goToFragment(code);
  }

  /** The seat is made and kept here first, so that an answer that gets lost cannot cost the room a second one. */
  async join(code: string, { kind }: Doorway): Promise<void> {
    const { app, job } = this;
    if (job.isRunning.value) return;
    const seat = seatIn(app, code) ?? randomId();
    keepSeat(app, code, seat, kind);
    const body = { seat, name: this.#takeNickname() };
    const joined = await job.start((waiting) => app.api.inRoom(code).request("rooms/{code}/join", body, waiting));
    if (joined) return this.#enter(code, seat);
    dropSeat(app, code);
    this.#turnAway();
  }

  async knock(code: string): Promise<void> {
    this.#show({ name: "asking" });
    const doorway = await this.job.start((waiting) => this.app.api.inRoom(code).request("rooms/{code}", null, waiting));
    if (doorway) this.#show({ name: "doorway", code, doorway: doorway as Doorway });
    else this.#turnAway();
  }

  #takeNickname(): string {
    const name = this.nickname.value.trim();
    this.app.prefs.set(KEYS.nickname, name);
    withdrawInvitation(this.app.prefs);
    return name;
  }

  #show(screen: Screen): void {
    this.#stopWatchingRoom();
    this.room?.close();
    this.app.notices.question.value?.answer(false);
    this.screen.value = screen;
  }

  #arriveAt(code: string): void {
    this.job.drop();
    const seat = code && seatIn(this.app, code);
    if (seat) this.#enter(code, seat);
    else if (code) this.knock(code);
    else this.#show({ name: "lobby" });
  }

  #turnAway(refusal = this.job.refusal.value): void {
    if (refusal) this.#show({ name: "turned-away", refusal });
  }

  #enter(code: string, seat: string): void {
    const room = new Room(this.app, code, seat);
    this.#show({ name: "room", room });
    this.#stopWatchingRoom = effect(() => {
      const [view, loss] = [room.line.view.value, room.line.loss.value];
      untracked(() => {
        if (!loss) return view && keepSeat(this.app, code, seat, view.kind);
        dropSeat(this.app, code);
        room.own.abandon();
        if (loss.problem.type !== "seat-invalid") this.#turnAway(loss);
        // A seat that has shown nothing yet may be one whose joining never arrived.
        else if (view) this.#show({ name: "removed", code });
        else this.knock(code);
      });
    });
  }
}
