import assert from "node:assert/strict";
import { facts } from "../../../client/model/facts.ts";
import { hint } from "../../../client/model/referee.ts";
import { newPlayer, playerAt } from "../support/player.ts";

async function opening(kind, name = "Fox", prepare = () => {}) {
  const player = newPlayer();
  prepare(player);
  await player.visit("/live");
  player.page.nickname.value = name;
  await player.press(new RegExp(`^${kind}$`));
  await player.press("Open a room");
  return player;
}

async function joining({ page: { room } }, name = "Wren") {
  const player = await playerAt(`/join#${room.code}`, { seed: 2 });
  player.page.nickname.value = name;
  await player.press("Join");
  return player;
}

async function catchUp(...players) {
  for (const player of players) await player.catchUp();
}

async function hideSecrets(fox, wren) {
  await fox.catchUp();
  await fox.type("7294");
  await wren.type("1234");
  await catchUp(fox, wren);
}

async function duel() {
  const fox = await opening("Duel");
  const wren = await joining(fox);
  await hideSecrets(fox, wren);
  return [fox, wren];
}

async function race(...names) {
  const teacher = await opening("Race", "Teacher", ({ device }) => device.isWide.value = true);
  const pupils = [];
  for (const name of names) pupils.push(await joining(teacher, name));
  await teacher.catchUp();
  await teacher.press("Start the race");
  await catchUp(...pupils);
  return [teacher, ...pupils];
}

async function crack(player) {
  while (!player.table.hasEnded) await player.guess(hint(facts.rules.digits4, player.record.turns, () => 0));
}

function routeOf(player, name) {
  return `rooms/${player.page.room.code}/${name}`;
}

Deno.test("a duel is played to its end, joins both histories, and a rematch swaps the starter", async () => {
  const [fox, wren] = await duel();
  await wren.type("7294");
  assert.deepEqual(wren.record.pending, ["7294"]);
  await fox.guess("5678");
  assert.ok(!fox.line.exchanges.some(({ answer }) => answer.includes("1234")));
  await catchUp(wren, fox);
  assert.deepEqual([fox.headline(), wren.headline()], ["Wren wins", "You win!"]);
  fox.sees("Their row 1, 7 2 9 4: 4 bulls, 0 cows");
  await fox.press("Rematch");
  await wren.catchUp();
  wren.sees("Score 1–0 Fox wants a rematch.");
  await wren.press("Rematch");
  wren.sees("You start.");
  await hideSecrets(fox, wren);
  assert.equal(fox.subtitle, "Bulls and Cows · Round 1 · Score 0–1");
  await fox.press("Resign");
  await fox.confirm();
  await fox.visit("/stats");
  assert.deepEqual(fox.tableRows("Duel").at(-1), ["Live", "0", "0", "2"]);
  await wren.visit("/stats");
  await wren.press(/^Live.*Fox.*Won/);
  wren.sees("7 2 9 4", "Review");
});

Deno.test("a guess outlasts a lost connection and a reload, and a lost answer plays it once", async () => {
  const [fox, wren] = await duel();
  fox.line.cut();
  await fox.type("5678");
  fox.sees("No connection");
  const moves = routeOf(fox, "moves");
  await fox.reload();
  fox.line.mend();
  fox.line.tamper(moves, (body, send) => send(body).then(() => Promise.reject(new TypeError("Lost"))));
  await fox.catchUp();
  await fox.reconnect();
  await catchUp(fox, wren);
  assert.deepEqual([fox.guesses, fox.record.pending, wren.table.duel.turns[1].length], [["5678"], [], 1]);
  fox.seesNo("No connection");
});

Deno.test("the seat is found again by the list of rooms, by the typed code, and in a second tab", async () => {
  const [fox] = await duel();
  const { code } = fox.page.room;
  await fox.guess("5678");
  await fox.visit("/");
  await fox.press(/^With friends/);
  await fox.press(`Live Your room: ${code}`);
  await fox.press(`Duel · ${code} Back to it`);
  assert.deepEqual(fox.guesses, ["5678"]);
  const other = await fox.inAnotherTab("/join");
  other.page.typedCode.value = code.slice(1);
  await other.press("Join");
  other.sees("A room’s code has 6 letters and digits.");
  other.page.typedCode.value = code.toLowerCase();
  await other.press("Join");
  assert.deepEqual(other.guesses, ["5678"]);
  assert.equal((await fox.records()).length, 1);
  assert.doesNotMatch(JSON.stringify(await (await fox.inAnotherTab("/stats")).export()), /seat/);
});

Deno.test("a join whose answer is lost takes one seat, also after a reload", async () => {
  const fox = await opening("Duel");
  const wren = await playerAt(`/join#${fox.page.room.code}`, { seed: 2 });
  wren.sees("A duel with Fox");
  wren.line.cut();
  await wren.press("Join");
  wren.line.mend();
  await wren.reload();
  wren.line.tamper(routeOf(fox, "join"), (body, send) => send(body).then(() => Promise.reject(new TypeError("Lost"))));
  await wren.press("Join");
  await wren.reconnect();
  wren.sees("Pick a number");
});

Deno.test("an unknown, a full and a closed room each say so", async () => {
  const [fox] = await duel();
  const teacher = await opening("Race");
  await teacher.press("Close the door");
  const cases = [["XXXXXX", "There is no room"], [fox.page.room.code, "is full"], [
    teacher.page.room.code,
    "is closed",
  ]];
  for (const [code, words] of cases) {
    const player = await playerAt(`/join#${code}`);
    player.sees(words, "This room cannot be entered");
    await player.press("Try another code");
    player.sees("Room code");
  }
});

Deno.test("while the store is down the page says so, and then opens the room", async () => {
  const player = await playerAt("/live");
  assert.match(player.page.nickname.value, /^[A-Z][a-z]+$/);
  player.line.refuse("rooms", { status: 503, type: "rooms-unavailable", detail: "Live rooms cannot be reached." });
  await player.press("Open a room");
  player.sees("Live rooms cannot be reached.");
  await player.reconnect();
  player.sees("Waiting for your friend");
});

Deno.test("a race shows progress and no guess, and ends with the coach's game", async () => {
  const [teacher, ann, bo] = await race("Ann", "Bo");
  assert.ok(!ann.canPress("Hint") && !ann.canPress("Nudge"));
  await crack(ann);
  await catchUp(teacher, bo);
  bo.sees("1 of 2 has cracked it");
  for (const { line } of [teacher, bo]) assert.ok(!line.exchanges.some(({ answer }) => answer.includes('"guess"')));
  await bo.press("Resign");
  await bo.confirm();
  await catchUp(teacher, ann);
  assert.equal(ann.headline(), "You win!");
  assert.deepEqual(await bo.records(), []);
  teacher.sees(`${[...ann.record.secret].join(" ")}: 4 bulls`, "How the coach would have played");
  await teacher.press(/^Ann/);
  teacher.sees("Row 1, 0 1 2 3", "Review");
});

Deno.test("one who gives up sees the code only when the round ends", async () => {
  const [teacher, ann] = await race("Ann", "Bo");
  await ann.guess("9876");
  await ann.press("Resign");
  await ann.confirm();
  ann.sees("You see the code when the round ends.");
  await teacher.press("End round");
  await teacher.confirm();
  await ann.catchUp();
  assert.deepEqual([ann.record.status, ann.record.resigned, ann.record.secret.length], ["lost", true, 4]);
});

Deno.test("the maker hides names and removes a player, and a late one joins in", async () => {
  const [teacher, ann] = await race("Ann");
  const late = await joining(teacher, "Ann");
  await late.guess("9876");
  await teacher.press("Hide names");
  teacher.seesNo("Ann");
  await ann.catchUp();
  await ann.press(/Table$/);
  assert.deepEqual(ann.page.room.standings.map(({ name }) => name), ["Ann", "Player 3"]);
  teacher.page.room.remove(teacher.page.room.everyone.find(({ id }) => id === 3));
  teacher.sees("Remove Player 3?");
  await teacher.confirm();
  await catchUp(late, late);
  late.sees("You were taken out of this room");
  assert.ok((await late.records())[0].stranded);
  await late.press("Join again");
  late.sees("Your nickname");
  teacher.sees("0 of 1");
});

Deno.test("a phone that slept through a round's end keeps that game, and one with no guess keeps none", async () => {
  const [teacher, ann, bo] = await race("Ann", "Bo");
  await ann.guess("9876");
  ann.line.cut();
  await ann.type("5432");
  await teacher.press("End round");
  await teacher.confirm();
  await teacher.press("Another round");
  await teacher.confirm();
  ann.line.mend();
  await ann.reload();
  await bo.catchUp();
  const states = async (player) => (await player.records()).map(({ room, status }) => `${room.round} ${status}`);
  assert.deepEqual([await states(ann), await states(bo)], [["1 lost", "2 playing"], ["2 playing"]]);
  assert.deepEqual([ann.guesses, (await ann.records())[0].turns.length], [[], 1]);
});

Deno.test("a maker on a phone plays too, and finds the controls behind the table", async () => {
  const maker = await opening("Race");
  await joining(maker);
  await maker.press("Start the race");
  await crack(maker);
  await maker.press("See the table");
  assert.ok(maker.canPress("End round") && !maker.canPress(/^Fox/));
  await maker.press("Your game");
  assert.match(maker.headline(), /^Cracked in/);
});
