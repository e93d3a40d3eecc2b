/** Making and sending the friend page's links. */

import assert from "node:assert/strict";
import { ORIGIN } from "./device.ts";
import { playerAt } from "./player.ts";
import { ask } from "./server.ts";

export const NAME_FIELD = "Your name, if you like";

export async function makeLink(player, secret) {
  await player.type(secret);
  return player.page.screen.value.link.text.value;
}

export async function withAChallenge() {
  const maker = await playerAt("/friend");
  return { maker, link: await makeLink(maker, "0271") };
}

/** The link in the message that Share sends. */
export async function share(player, name) {
  if (name) {
    player.sees(NAME_FIELD);
    await player.set("name", name);
  }
  const link = (await player.share()).split(/\s/).at(-1);
  assert.ok(link.length < 300);
  return link;
}

export async function sendBack(player, secret, name) {
  await player.press("Send one back");
  await makeLink(player, secret);
  return share(player, name);
}

export function score(player) {
  return player.look(({ text }) => /You \d+, .*? \d+/.exec(text)?.[0]);
}

/** For the link of `withAChallenge`, won in 5 guesses, then 4, and so on round. */
export async function resultLinks(link, names) {
  const links = [];
  for (const [number, name] of names.entries()) {
    const guesses = ["1234", "5678", "9012", "3456", "0271"].slice(number % 5);
    const result = { token: link.split("#")[1], id: number.toString(16).padStart(8, "0"), guesses };
    links.push(`${ORIGIN}/friend#${(await ask("letters", { name, result })).letter}`);
  }
  return links;
}
