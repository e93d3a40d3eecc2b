/** The seats that this browser holds, by their rooms' codes. */

import { sortedBy } from "../../model/lists.ts";
import type { RoomKind } from "../../model/rooms.ts";
import type { App } from "../../platform/app.ts";
import { KEYS } from "../../storage/keys.ts";

/** A room lasts a day from its last move, which may be someone else's. Only a long-dead seat is forgotten unasked. */
const OFFERED_FOR = 24 * 3_600_000;
const KEPT_FOR = 30 * OFFERED_FOR;

/** Also in the tab's own history, for a browser whose storage is blocked. */
export function keepSeat({ prefs, navigation, clock }: App, code: string, seat: string, kind: RoomKind): void {
  prefs.set(KEYS.seat.of(code), { format: 1, seat, kind, at: clock.now().getTime() });
  navigation.note(`seat ${code}`, seat);
}

export function seatIn({ prefs, navigation }: App, code: string): string | null {
  const noted = navigation.noted(`seat ${code}`);
  return prefs.get(KEYS.seat.of(code))?.seat ?? (prefs.isBlocked && typeof noted === "string" ? noted : null);
}

export function dropSeat({ prefs, navigation }: App, code: string): void {
  prefs.drop(KEYS.seat.of(code));
  navigation.note(`seat ${code}`, null);
}

function seatsOf({ prefs, clock }: App) {
  return prefs.idsIn(KEYS.seat).flatMap((code) => {
    const kept = prefs.get(KEYS.seat.of(code));
    return kept ? { code, kind: kept.kind, age: clock.now().getTime() - kept.at } : [];
  });
}

/** The latest first. */
export function recentRooms(app: App): { code: string; kind: RoomKind }[] {
  return sortedBy(seatsOf(app).filter(({ age }) => age < OFFERED_FOR), ({ age }) => age);
}

export function forgetOldSeats(app: App): void {
  for (const { code, age } of seatsOf(app)) if (age > KEPT_FOR) app.prefs.drop(KEYS.seat.of(code));
}
