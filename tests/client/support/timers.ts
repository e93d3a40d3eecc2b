/** Importing this stops `setTimeout`, so that the client's pauses end only when a test lets time pass. */

const timers = new Map();
let now = 0;
let lastId = 0;

globalThis.setTimeout = (callback, delay = 0, ...values) => {
  timers.set(++lastId, { due: now + delay, run: () => callback(...values) });
  return lastId;
};

globalThis.clearTimeout = (id) => timers.delete(id);

export function advanceTimers(milliseconds) {
  now += milliseconds;
  for (const [id, { due, run }] of [...timers]) {
    if (due <= now && timers.delete(id)) run();
  }
}
