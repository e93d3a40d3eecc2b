/** Players whose browsers hold what an earlier release left in them. */

import { newPlayer } from "./player.ts";
import { ask } from "./server.ts";

/** The stores of each version of the database, with their keys. They are written out, so that they stay as they were. */
const STORES = {
  1: { games: "id" },
  2: { games: "id", challenges: "token", matches: "id" },
};

/** Of the games in play whose tokens are sealed with `key-1.json`, by the start of each token. */
const SECRETS = {
  Af5IVy9F: { rules: "4x6", secret: "1234" },
  AdndbLOL: { rules: "digits4", secret: "1230" },
  AnVtMlZH: { rules: "digits5-repeats-nolead", secret: "70174" },
  AlWtZ8Vg: { rules: "digits4", secret: "8539" },
  AYs2yDf1: { rules: "5x8", secret: "12345" },
  Abdrlf81: { rules: "5x8", secret: "52541" },
};

function fillDatabase(factory, { version = 1, ...profile }) {
  const opening = factory.open("pegwise", version);
  opening.onupgradeneeded = () => {
    for (const [name, keyPath] of Object.entries(STORES[version])) {
      const store = opening.result.createObjectStore(name, { keyPath });
      if (name === "games") store.createIndex("state", ["mode", "status"]);
      for (const record of profile[name] ?? []) store.put(record);
    }
  };
  return new Promise((resolve) => opening.onsuccess = () => resolve(opening.result.close()));
}

/** A profile has a database's `version` and stores, and localStorage as `prefs`. No page is open yet. */
export async function playerFrom(profile) {
  const player = newPlayer();
  await fillDatabase(player.device.indexedDB, profile);
  Object.assign(player.device.localStorage, profile.prefs);
  return player;
}

/** The tests' server has another key, so it is sent a token of its own with the same secret. */
export async function playerWithTheFirstKey(profile) {
  const player = await playerFrom(profile);
  player.line.tamper("play", async (body, send) => {
    const sealed = SECRETS[body.token.slice(0, 8)];
    return send(sealed ? { ...body, token: (await ask("games", sealed)).token } : body);
  });
  return player;
}
