/** Small things kept in localStorage, or in memory where that is blocked. */

const FORMAT = 1;
/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} fallback also the kind of value that is wanted
 * @returns {T}
 */
export function pref(name, fallback) {
  if (unsaved.has(name)) return /** @type {T} */ (unsaved.get(name));
  try {
    const { format, value } = JSON.parse(localStorage.getItem(`pegwise.${name}`) ?? "");
    return format === FORMAT && value !== null && typeof value === typeof fallback ? value : fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} name @param {unknown} value @returns {boolean} whether it will outlast the page */
export function setPref(name, value) {
  try {
    localStorage.setItem(`pegwise.${name}`, JSON.stringify({ format: FORMAT, value }));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
  return !unsaved.has(name);
}
