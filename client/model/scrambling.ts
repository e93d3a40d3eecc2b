/** Hiding a secret from a glance, and no more: the salt comes first. The server scrambles the dailies alike. */

const SALT_BYTES = 8;

function masked(text: string, salt: string): string {
  const mask = (char: string, place: number) => char.charCodeAt(0) ^ salt.charCodeAt(place % SALT_BYTES);
  return Array.from(text, (char, place) => String.fromCharCode(mask(char, place))).join("");
}

export function scramble(text: string): string {
  const salt = String.fromCharCode(...crypto.getRandomValues(new Uint8Array(SALT_BYTES)));
  return btoa(salt + masked(text, salt));
}

/** "" for what is not a scrambled text. */
export function unscramble(scrambled: string): string {
  try {
    const bytes = atob(scrambled);
    return masked(bytes.slice(SALT_BYTES), bytes);
  } catch {
    return "";
  }
}

/** As JSON in ASCII, since `btoa` takes only bytes. */
export function scrambleValue(value: unknown): string {
  const escaped = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return scramble(JSON.stringify(value).replace(/[^ -~]/g, escaped));
}

/** Null if it is damaged. */
export function unscrambleValue(scrambled: string): unknown {
  try {
    return JSON.parse(unscramble(scrambled));
  } catch {
    return null;
  }
}
