/**
 * The codes that fit some clues. As in `space/codes.py`, a set of codes is one integer with a bit for each, so that
 * even a slow phone scores them all in a few logic operations.
 *
 * There is a bit for every row of symbols, legal or not. The largest rules have 10^6, within Safari's 2^20.
 */

import type { Clue, Mark, Rules } from "./types.ts";

const BITS_IN_HEX_DIGIT = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
const HEX_DIGITS_AT_ONCE = 7;

export function countOf(codes: bigint): number {
  const digits = codes.toString(16).replace(/0+/g, "");
  let count = 0;
  for (let start = 0; start < digits.length; start += HEX_DIGITS_AT_ONCE) {
    let word = parseInt(digits.slice(start, start + HEX_DIGITS_AT_ONCE), 16);
    for (; word; word >>= 4) count += BITS_IN_HEX_DIGIT[word & 15];
  }
  return count;
}

/** Those that are in exactly so many of the sets, by adding the sets as columns of bits. */
function inExactly(count: number, sets: bigint[], among: bigint): bigint {
  const sum = [0n, 0n, 0n];
  for (const codes of sets) {
    let carry = codes & among;
    for (const [place, bits] of sum.entries()) {
      sum[place] = bits ^ carry;
      carry &= bits;
    }
  }
  return sum.reduce((left, bits, place) => (count >> place) & 1 ? left & bits : left & ~bits, among);
}

/** The codes with a symbol in each hole, and those with it more than 0 times, 1 time and so on. */
interface SymbolSets {
  at: bigint[];
  moreThan: bigint[];
}

class Space {
  readonly secrets: bigint;
  readonly #lowestSymbolAt: bigint[];
  readonly #bySymbol = new Map<string, SymbolSets>();

  constructor(readonly rules: Rules) {
    const { holes, distinct } = rules.secrets;
    const size = rules.symbols.length ** holes.length;
    this.#lowestSymbolAt = holes.map((_allowed, hole) => {
      let codes = (1n << BigInt(this.#run(hole))) - 1n;
      for (let period = this.#run(hole - 1); period < size; period *= 2) {
        codes |= BigInt.asUintN(size - period, codes) << BigInt(period);
      }
      return codes;
    });
    this.secrets = (1n << BigInt(size)) - 1n;
    for (const symbol of rules.symbols) {
      const { at, moreThan } = this.#with(symbol);
      for (const [hole, allowed] of holes.entries()) {
        if (!allowed.includes(symbol)) this.secrets &= ~at[hole];
      }
      if (distinct) this.secrets &= ~moreThan[1];
    }
  }

  /** Those codes that would have given this clue. */
  fitting(among: bigint, { guess, black, white, marks }: Clue): bigint {
    const pegs = [...guess];
    if (marks) return this.#fittingMarks(among, pegs, marks);
    const exact = pegs.map((symbol, hole) => this.#with(symbol).at[hole]);
    const copiesBefore = (hole: number) => pegs.slice(0, hole).filter((peg) => peg === pegs[hole]).length;
    const shared = pegs.map((symbol, hole) => this.#with(symbol).moreThan[copiesBefore(hole)]);
    return inExactly(black + white, shared, inExactly(black, exact, among));
  }

  fittingAll(clues: Clue[]): bigint {
    return clues.reduce((among, clue) => this.fitting(among, clue), this.secrets);
  }

  without(codes: bigint, code: string): bigint {
    const { symbols } = this.rules;
    const place = [...code].reduce((sum, symbol) => sum * symbols.length + symbols.indexOf(symbol), 0);
    return codes & ~(1n << BigInt(place));
  }

  /** The code at this place in a set, from 0. */
  codeAt(codes: bigint, place: number): string {
    const { symbols, pegs } = this.rules;
    const bits = codes.toString(2);
    let found = bits.length;
    for (let skipped = 0; skipped <= place; skipped++) found = bits.lastIndexOf("1", found - 1);
    const digits = (bits.length - 1 - found).toString(symbols.length).padStart(pegs, "0");
    return [...digits].map((digit) => symbols[Number(digit)]).join("");
  }

  #fittingMarks(among: bigint, pegs: string[], marks: Mark[]): bigint {
    for (const [hole, symbol] of pegs.entries()) {
      const { at, moreThan } = this.#with(symbol);
      const found = pegs.filter((peg, place) => peg === symbol && marks[place] !== "gray").length;
      among &= marks[hole] === "green" ? at[hole] : ~at[hole];
      among &= marks[hole] === "gray" ? ~moreThan[found] : moreThan[found - 1];
    }
    return among;
  }

  /** How many codes in a row have one symbol in this hole. */
  #run(hole: number): number {
    return this.rules.symbols.length ** (this.rules.pegs - 1 - hole);
  }

  #with(symbol: string): SymbolSets {
    const known = this.#bySymbol.get(symbol);
    if (known) return known;
    const index = this.rules.symbols.indexOf(symbol);
    const at = this.#lowestSymbolAt.map((codes, hole) => codes << BigInt(index * this.#run(hole)));
    const moreThan = at.map(() => 0n);
    for (const [hole, here] of at.entries()) {
      for (let times = hole; times >= 0; times--) moreThan[times] |= times ? moreThan[times - 1] & here : here;
    }
    this.#bySymbol.set(symbol, { at, moreThan });
    return { at, moreThan };
  }
}

let latest: Space | undefined;

export function spaceOf(rules: Rules): Space {
  if (latest?.rules.name !== rules.name) latest = new Space(rules);
  return latest;
}
