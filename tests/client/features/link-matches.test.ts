/** A match or a race, come back to by another door. */

import assert from "node:assert/strict";
import { range } from "../../../client/model/lists.ts";
import { frozen } from "../support/games.ts";
import { makeLink, resultLinks, score, sendBack, share, withAChallenge } from "../support/links.ts";
import { CODE, CODE_ARCHIVE, NUMBER, NUMBER_ARCHIVE } from "../support/pages.ts";
import { playerAt } from "../support/player.ts";

async function entries(player) {
  await player.visit("/friend");
  return player.listItems("Your challenges").map((entry) => entry.replace(/\d+ Mar · 4 digits/, "|"));
}

/** Sam has cracked Ann's code in 3, and she has his link. */
async function halfWayThroughARound() {
  const { maker: ann, link } = await withAChallenge();
  const sam = await playerAt(link);
  await sam.win(3);
  const samsLink = await sendBack(sam, "5812", "Sam");
  await ann.visit(samsLink);
  return { ann, sam, samsLink };
}

async function paste(player, text) {
  await player.visit("/friend#paste");
  player.page.pasting.text.value = text;
  await player.press("Open it");
}

Deno.test("the link, the list and the game all have the latest score, and Send one back", async () => {
  const { ann, sam, samsLink } = await halfWayThroughARound();
  assert.deepEqual(await entries(ann), ["You 0, Sam 0 | Your turn"]);
  assert.deepEqual(await entries(sam), ["You 0, your friend 0 | Their turn"]);
  await ann.press(/Your turn$/);
  await ann.win(2);
  const game = ann.tab.navigation.url.href;
  const table = `/friend${ann.addressOf("All results")}`;
  for (const door of [samsLink, game, table]) {
    await ann.visit(door);
    assert.equal(score(ann), "You 1, Sam 0");
    assert.ok(ann.canPress("Send one back"));
  }
  assert.deepEqual(await entries(ann), ["You 1, Sam 0 | Send one back"]);
  await ann.press(/Send one back$/);
  await makeLink(ann, "3690");
  assert.deepEqual(ann.listItems("Games"), ["You Cracked in 2", "Sam Cracked in 3"]);
  await sam.visit(await share(ann, "Ann"));
  assert.deepEqual(await entries(sam), ["You 0, Ann 1 | Your turn"]);
  await ann.visit(samsLink);
  assert.ok(!ann.canPress("Send one back"));
  ann.sees("The match goes on");
  assert.deepEqual(await entries(ann), ["You 1, Sam 0 | Their turn"]);
});

Deno.test("someone else's game on a match's code leaves its score alone", async () => {
  const { ann, sam, samsLink } = await halfWayThroughARound();
  const kim = await playerAt(`/friend#${ann.page.mailbox.matches.all[0].latest.token}`);
  await kim.win();
  await sam.visit(await share(kim, "Kim"));
  assert.equal(score(sam), undefined);
  await ann.visit(samsLink);
  await ann.press("Your turn");
  await ann.win(4);
  await sam.visit(await share(ann, "Ann"));
  assert.deepEqual(await entries(sam), ["You 1, Ann 0 | Their turn"]);
});

Deno.test("two friends who answer one challenge have a match each", async () => {
  const { maker: ann, link } = await withAChallenge();
  for (const name of ["Sam", "Kim"]) {
    const friend = await playerAt(link);
    await friend.win();
    await ann.visit(await sendBack(friend, "5812", name));
  }
  const table = "Your challenge | 2 results";
  assert.deepEqual(await entries(ann), ["You 0, Kim 0 | Your turn", "You 0, Sam 0 | Your turn", table]);
  await ann.press("Remove");
  await ann.confirm();
  assert.deepEqual(await entries(ann), ["You 0, Sam 0 | Your turn", table]);
});

Deno.test("a removed match stays away, and its games stay in the stats", async () => {
  const { ann } = await halfWayThroughARound();
  await ann.press("Your turn");
  await ann.win();
  await ann.visit("/friend");
  await ann.press("Remove");
  await ann.press("Cancel");
  assert.equal((await entries(ann)).length, 1);
  await ann.press("Remove");
  await ann.confirm();
  await ann.reload();
  ann.seesNo("Your challenges");
  assert.equal((await ann.records()).length, 1);
});

Deno.test("a pupil's result speaks of no match, is told from a namesake's, and can be removed", async () => {
  const { maker: teacher, link } = await withAChallenge();
  for (const name of ["Anna", "anna"]) {
    const pupil = await playerAt(link, { time: name === "Anna" ? "2026-03-10T13:00Z" : "2026-03-10T14:00Z" });
    await pupil.win(name === "Anna" ? 1 : 2);
    await teacher.visit(await share(pupil, name));
    teacher.seesNo(/The match|You \d/, "Result");
  }
  assert.equal(teacher.headline(), "anna (2) cracked it in 2 guesses");
  await teacher.press("All results");
  assert.deepEqual(teacher.tableRows().map(([name]) => name), ["Anna", "anna (2)"]);
  await teacher.press("Anna");
  await teacher.press("Remove this result");
  await teacher.confirm();
  await teacher.reload();
  assert.deepEqual(teacher.tableRows().map(([name]) => name), ["anna"]);
});

Deno.test("a long table is drawn a part at a time, and stored a few times only", async () => {
  const { maker: teacher, link } = await withAChallenge();
  const links = await resultLinks(link, range(1, 200).map((number) => `Pupil ${number}`));
  let storings = 0;
  teacher.app.store.challenges.listen(() => storings++);
  await teacher.press("Paste results");
  teacher.page.pasting.text.value = links.join("\n");
  await teacher.press("Add results");
  assert.equal(teacher.page.pasting.report, "Added 200 results.");
  assert.equal(storings, 11);
  assert.equal(teacher.tableRows().length, 60);
  await teacher.press("Show more");
  assert.equal(teacher.tableRows().length, 120);
});

for (const path of [CODE, `${CODE_ARCHIVE}?day=2026-03-01`]) {
  Deno.test(`a challenge from a replay on ${path} sends the first attempt`, async () => {
    const ann = await playerAt(path);
    await ann.win(3);
    await ann.press(/Replay this code|Play again/);
    await ann.win();
    await ann.press("Challenge a friend");
    const sam = await playerAt(await share(ann, "Ann"));
    assert.equal(sam.headline(), "Ann cracked it in 3 guesses");
  });
}

Deno.test("a daily that is finished from a race's link leads to that race, and starts no other", async () => {
  const ann = await playerAt(NUMBER);
  await ann.win(2);
  await ann.press("Challenge a friend");
  const sam = await playerAt(await share(ann, "Ann"), { time: "2026-03-10T13:00:00Z" });
  await sam.press("Play it");
  await sam.win(3);
  assert.ok(!sam.canPress("Challenge a friend"));
  const race = sam.addressOf("See the race");
  const { id } = sam.record;
  assert.deepEqual(await entries(sam), ["A race | 2 results"]);
  for (const door of [race, `/friend#game=${id}`]) {
    await sam.visit(door);
    assert.deepEqual(sam.tableRows().map(([name]) => name), ["Ann", "You"]);
  }
  assert.equal((await entries(sam)).length, 1);
});

Deno.test("a browser that does not know a match offers its link, which the app takes", async () => {
  const { maker: app, link } = await withAChallenge();
  const sam = await playerAt(link);
  await sam.win(3);
  const safari = await playerAt(await sendBack(sam, "5812", "Sam"));
  await safari.press("Copy link");
  await paste(app, safari.app.notices.textToCopy.value);
  assert.equal(app.headline(), "Sam cracked it in 3 guesses");
  assert.ok(app.canPress("Your turn"));
});

Deno.test("a fresh app takes a challenge's link, a puzzle's and a daily's", async () => {
  const { link } = await withAChallenge();
  const player = await playerAt("/friend");
  assert.ok(player.canPress("Paste a link"));
  await paste(player, `Can you crack my code? ${link}.`);
  await player.guess("0271");
  await paste(player, `(https://pegwise.test/de${frozen("puzzles-1.json").link})`);
  assert.equal(await player.secret(), "042");
  await paste(player, `Pegwise 3/25\nhttps://pegwise.test${NUMBER}`);
  assert.equal(player.record.mode, "daily-number");
  await paste(player, "https://example.org/elsewhere");
  player.sees("This text has no Pegwise link.");
});

Deno.test("several pasted challenges all join the list", async () => {
  const links = [(await withAChallenge()).link, (await withAChallenge()).link, `/friend#${"A".repeat(56)}`];
  const player = await playerAt("/friend");
  await paste(player, links.join("\n"));
  assert.equal(player.page.pasting.report, "Added 2 challenges. 1 link is cut off or from another site.");
  assert.deepEqual(await entries(player), Array(2).fill("A friend’s challenge | Your turn"));
});

Deno.test("a player's own result stays theirs, though its link comes before their game", async () => {
  const { link } = await withAChallenge();
  const safari = await playerAt(link);
  await safari.win(2);
  const app = await playerAt(await share(safari, "Sam"));
  await safari.visit("/stats");
  await app.visit("/stats");
  assert.equal(await app.import(await safari.export()), "Imported 1 game. Imported 1 challenge.");
  assert.deepEqual(await entries(app), ["A friend’s challenge | Finished"]);
});

Deno.test("a removed challenge that its link brings back is still finished", async () => {
  const sam = await playerAt((await withAChallenge()).link);
  await sam.win(2);
  const ownLink = await share(sam, "Sam");
  await sam.visit("/friend");
  await sam.press("Remove");
  await sam.confirm();
  await sam.visit(ownLink);
  assert.equal(sam.headline(), "Your game");
  assert.ok(sam.canPress("Send one back"));
});

Deno.test("an import that only shows a challenge to be one's own is reported", async () => {
  const { maker: app, link } = await withAChallenge();
  const sam = await playerAt(link);
  await sam.win(2);
  const samsLink = await share(sam, "Sam");
  const safari = await playerAt(samsLink);
  for (const [player, address] of [[app, samsLink], [app, "/stats"], [safari, "/stats"]]) await player.visit(address);
  const file = await app.export();
  assert.equal(await safari.import(file), "Imported 1 challenge.");
  assert.match(await safari.import(file), /^Nothing new/);
});

Deno.test("a result from a browser that does not know the match leaves its score alone", async () => {
  const { ann, sam } = await halfWayThroughARound();
  await ann.press("Your turn");
  await ann.win(2);
  await sam.visit(await sendBack(ann, "3690", "Ann"));
  await sam.press("Your turn");
  await sam.win(2);
  await sendBack(sam, "4567");
  const safari = await playerAt(`/friend#${sam.page.screen.value.token}`, { seed: 2 });
  await safari.win(3);
  await sam.visit(await share(safari, "Ann"));
  assert.deepEqual(await entries(sam), ["You 0, Ann 1 | Their turn"]);
});

/** Sam has followed Ann's link to the number of 10 March, and made one guess. */
async function halfWayThroughARace(time = "2026-03-10T13:00:00Z") {
  const ann = await playerAt(NUMBER);
  await ann.win(2);
  await ann.press("Challenge a friend");
  const link = await share(ann, "Ann");
  const sam = await playerAt(link, { time });
  await sam.press("Play it");
  await sam.guessWrong();
  return { sam, link };
}

Deno.test("on the next day, a race's link leads back to the unfinished daily", async () => {
  const { sam, link } = await halfWayThroughARace();
  await sam.setTime("2026-03-11T09:00:00Z");
  await sam.visit(link);
  await sam.press("Play it");
  assert.deepEqual([sam.record.mode, sam.guesses.length], ["daily-number", 1]);
  await sam.win();
  assert.ok(sam.canPress("See the race"));
});

Deno.test("a list that was open meanwhile knows that a race's daily is finished", async () => {
  const { sam } = await halfWayThroughARace();
  const list = await sam.inAnotherTab("/friend");
  list.sees("Your turn");
  await sam.win();
  list.sees("2 results", "Your challenges");
});

Deno.test("Back leaves neither a question nor the paste dialog over another screen", async () => {
  const sam = await playerAt((await withAChallenge()).link);
  await sam.press("Resign");
  sam.tab.navigation.goToFragment("paste");
  await sam.settle();
  assert.deepEqual([sam.app.notices.question.value, sam.page.pasting.isOpen.value], [null, true]);
  sam.tab.navigation.goToFragment("");
  assert.equal(sam.page.pasting.isOpen.value, false);
});

Deno.test("links are found where a mail program or a chat app has rewritten them", async () => {
  const { maker: teacher, link } = await withAChallenge();
  const [wrapped, tracked, slashed] = await resultLinks(link, ["Ann", "Sam", "Kim"]);
  await teacher.press("Paste results");
  teacher.page.pasting.text.value = [
    `https://links.example/?url=${encodeURIComponent(wrapped)}&data=05%7C02`,
    tracked.replace("#", "?fbclid=IwAR0-x_y#"),
    slashed.replace("#", "/#"),
  ].join("\n");
  await teacher.press("Add results");
  assert.equal(teacher.page.pasting.report, "Added 3 results.");
});

Deno.test("a link that was copied from the address bar can be pasted", async () => {
  const { maker, link } = await withAChallenge();
  const app = await playerAt("/friend#paste");
  app.page.pasting.text.value = maker.tab.navigation.url.href;
  await app.press("Open it");
  assert.equal(app.record.token, link.split("#")[1]);
});

Deno.test("the rules picked for a new round outlast a reload, with half their secret", async () => {
  const { ann } = await halfWayThroughARound();
  await ann.press("Your turn");
  await ann.win(2);
  await ann.press("Send one back");
  await ann.pickRules("5x8");
  await ann.keys("78");
  await ann.reload();
  assert.equal(ann.row, "78...");
});

Deno.test("a removed challenge stays away on the device that its game moves to", async () => {
  const sam = await playerAt((await withAChallenge()).link);
  await sam.win(2);
  await sam.visit("/friend");
  await sam.press("Remove");
  await sam.confirm();
  await sam.visit("/stats");
  const app = await playerAt("/stats");
  assert.equal(await app.import(await sam.export()), "Imported 1 game.");
  await app.visit("/friend");
  app.seesNo("Your challenges");
});

Deno.test("a game that is begun for a past day's race is not replaced by one in the archive", async () => {
  const { sam, link } = await halfWayThroughARace("2026-03-12T13:00:00Z");
  await sam.visit(`${NUMBER_ARCHIVE}?day=2026-03-10`);
  await sam.win();
  await sam.visit(link);
  await sam.press("Play it");
  await sam.win();
  assert.equal(sam.page.mailbox.all[0].results.filter(({ mine }) => mine).length, 1);
});
