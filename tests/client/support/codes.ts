/** Every code of a pattern, by plain enumeration. */
export function everyCode({ holes, distinct }) {
  const longer = (codes, symbols) => codes.flatMap((code) => [...symbols].map((symbol) => code + symbol));
  return holes.reduce(longer, [""]).filter((code) => !distinct || new Set(code).size === code.length);
}
