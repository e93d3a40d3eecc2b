/** A race's table. Nobody is last in it. */

import type { Player, RoomView } from "./rooms.ts";

export interface Racer extends Player {
  isYou: boolean;
  /** Nobody has cracked it in fewer guesses so far. */
  leads: boolean;
}

/** The leaders, then the others who have cracked it, then the rest. Each group is in the order of its names. */
export function standingsOf({ players, you }: RoomView, nameOf: (player: Player) => string, locale: string): Racer[] {
  const fewest = Math.min(...players.filter(({ cracked }) => cracked).map(({ guesses }) => guesses));
  const racers = players.map((player, place) => ({
    ...player,
    name: nameOf(player),
    isYou: place === you,
    leads: player.cracked && player.guesses === fewest,
  }));
  const groupOf = ({ leads, cracked }: Racer) => Number(!leads) + Number(!cracked);
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return racers.sort((a, b) => groupOf(a) - groupOf(b) || compare(a.name, b.name));
}
