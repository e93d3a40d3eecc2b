/** Challenges, matches, races and a class, played through links. */

import assert from "node:assert/strict";
import { range } from "../../../client/model/lists.ts";
import { frozen } from "../support/games.ts";
import { makeLink, NAME_FIELD, resultLinks, score, sendBack, share, withAChallenge } from "../support/links.ts";
import { CLASSIC, NUMBER } from "../support/pages.ts";
import { playerAt, playerAtAFriends } from "../support/player.ts";

function namesAndGuesses(player) {
  return player.tableRows().map((row) => row.slice(0, 2));
}

function rowsOfTheirGame(player) {
  return player.listItems("Board").length;
}

for (const [rules, secret] of [["digits4", "0271"], ["5x8-blanks", "8_123"]]) {
  Deno.test(`a link of ${rules} works in a browser that has never seen the site`, async () => {
    const maker = await playerAt("/friend");
    await maker.pickRules(rules);
    const friend = await playerAt(await makeLink(maker, secret));
    friend.line.cut("review");
    await friend.guessWrong();
    await friend.reload();
    await friend.guess(secret);
    assert.equal(friend.headline(), "Cracked in 2");
  });
}

Deno.test("a cut-off or foreign link gets a friendly page", async () => {
  const { maker, link } = await withAChallenge();
  for (const broken of [link.slice(0, -9), `/friend#${"A".repeat(56)}`]) {
    await maker.visit(broken);
    maker.sees("This link does not open");
  }
});

const ROUNDS = [
  { sams: 3, anns: 2, annSees: "You 1, Sam 0", samSees: "You 0, Ann 1", names: ["Sam", "Ann"] },
  { sams: 2, anns: 0, annSees: "You 1, Sam 1", samSees: "You 1, Ann 1" },
  { sams: 4, anns: 1, annSees: "You 2, Sam 1" },
];

Deno.test("a best of three keeps its score on both sides", async () => {
  const { maker: ann, link } = await withAChallenge();
  const sam = await playerAt(link);
  for (const { sams, anns, annSees, samSees, names = [] } of ROUNDS) {
    await sam.win(sams);
    await ann.visit(`${await sendBack(sam, "5812", names[0])}.`);
    assert.equal(ann.headline(), `Sam cracked it in ${sams} guesses`);
    assert.equal(rowsOfTheirGame(ann), sams);
    await ann.openFigures();
    ann.sees("from their choices", "The figures");
    await ann.press("Close");
    await ann.press("Your turn");
    assert.ok(ann.subtitle.startsWith(`To beat: ${sams}`));
    await (anns ? ann.win(anns) : ann.resign());
    assert.equal(score(ann), annSees);
    if (!samSees) break;
    await sam.visit(await sendBack(ann, "3690", names[1]));
    assert.equal(score(sam), samSees);
    await sam.press("Your turn");
  }
  ann.seesNo(NAME_FIELD);
  await sam.visit(await share(ann));
  await sam.reload();
  assert.equal(score(sam), "You 1, Ann 2");
  await sam.visit("/friend");
  assert.deepEqual(sam.listItems("Your challenges"), ["You 1, Ann 2 10 Mar · 4 digits Their turn"]);
});

Deno.test("someone else plays first, and sees no guess until then", async () => {
  const sam = await playerAt((await withAChallenge()).link);
  await sam.guess("3456", "0271");
  const link = await sendBack(sam, "5812");
  const kim = await playerAt(link);
  const spoilers = /"3456|"0271|3 4 5 6|0 2 7 1/;
  kim.sees("Play it yourself first", "Result");
  kim.seesNo(spoilers);
  assert.doesNotMatch(await kim.storedText(), spoilers);
  await kim.press("Play it");
  await kim.win(3);
  assert.deepEqual(namesAndGuesses(kim), [["Player 1", "2"], ["You", "3"]]);
  await kim.press("Play the next code");
  await kim.win();
  assert.equal(score(kim), undefined);
  await sam.visit(link);
  assert.equal(sam.headline(), "Your game");
});

Deno.test("a race hides the secret from its sender too", async () => {
  const ann = await playerAt("/friend");
  await ann.press("Start a race");
  assert.equal(ann.page.screen.value.invitation.title, "A race");
  ann.seesNo(/Show the code|\d \d \d \d/);
  const sam = await playerAt(await share(ann, "Ann"));
  await sam.win(3);
  await ann.visit(await share(sam, "Sam"));
  ann.sees("Play it yourself first", "Result");
  await ann.press("Play it");
  await ann.win(2);
  assert.deepEqual(namesAndGuesses(ann), [["You", "2"], ["Sam", "3"]]);
  for (const [, , skill] of ann.tableRows()) assert.ok(skill > 0 && skill <= 100, skill);
});

for (const [path, mode] of [[CLASSIC, "friend"], [NUMBER, "daily-number"]]) {
  Deno.test(`a game on ${path} becomes a race`, async () => {
    const ann = await playerAt(path);
    const secret = await ann.secret();
    await ann.win(2);
    const challenging = ann.addressOf("Challenge a friend");
    await ann.visit(challenging);
    assert.equal(ann.page.screen.value.invitation.title, "A race");
    const link = await share(ann, "Ann");
    const sam = await playerAt(link, { seed: 2, time: "2026-03-10T13:00:00Z" });
    assert.equal(sam.headline(), "Ann cracked it in 2 guesses");
    await sam.press("Play it");
    assert.equal(await sam.secret(), secret);
    await sam.win(3);
    await sam.visit(link);
    assert.equal(rowsOfTheirGame(sam), 2);
    assert.deepEqual((await sam.records()).map((record) => record.mode), [mode]);
    await ann.visit(challenging);
    assert.equal(ann.page.screen.value.invitation.title, "A race");
    await ann.visit("/friend");
    assert.equal(ann.listItems("Your challenges").length, 1);
  });
}

const NAMES = ["<b>x</b>", "=1+1", "שרה לוי", "{name} $& {won}", ...range(0, 20).map((number) => `Pupil ${number}`)];

Deno.test("a class fills one table, which survives export and import", async () => {
  const { maker: teacher, link } = await withAChallenge();
  const links = await resultLinks(link, NAMES);
  const otherTab = await teacher.inAnotherTab(links[0]);
  assert.equal(otherTab.headline(), "<b>x</b> cracked it in 5 guesses");
  assert.equal(teacher.tableRows().length, 1);

  const chat = links.map((sent, minute) => `[10:${minute}] Kid: Pegwise 3/25\n🐂🐄\n(${sent})!`);
  const messages = [link, `${links[1]},${links[2]}`, ...chat.slice(3), chat[0], chat[3], chat[4].slice(0, -20)];
  await teacher.press("Paste results");
  teacher.page.pasting.text.value = messages.join("\n");
  await teacher.press("Add results");
  const report = "Added 24 results. 1 was here already. 1 link is cut off or from another site.";
  assert.equal(teacher.page.pasting.report, report);
  await teacher.reload();
  const rows = teacher.tableRows();
  assert.deepEqual(rows.map(([name]) => name).sort(), NAMES.toSorted());
  assert.deepEqual(rows.map(([, guesses]) => guesses), [..."12345".repeat(5)].sort());
  assert.ok(rows.every(([, , skill]) => skill !== "…"));

  await teacher.visit("/stats");
  const file = await teacher.export();
  const elsewhere = await playerAt("/stats");
  assert.equal(await elsewhere.import(file), "Imported 1 challenge.");
  assert.match(await elsewhere.import(file), /^Nothing new/);
  await elsewhere.visit("/friend");
  await elsewhere.press(/25 results$/);
  assert.deepEqual(elsewhere.tableRows(), rows);
  assert.equal(elsewhere.page.screen.value.link.text.value, link);

  file.challenges[0].results[3].hidden = 7;
  await elsewhere.visit("/stats");
  assert.match(await elsewhere.import(file), /challenge 1 cannot be read/);
  await elsewhere.press("Erase");
  await elsewhere.confirm();
  elsewhere.sees("Everything is erased.");
  await elsewhere.visit("/friend");
  elsewhere.seesNo("Your challenges");
});

function swappedCase(text) {
  return text.replace(/[a-z]/gi, (letter) => letter < "a" ? letter.toLowerCase() : letter.toUpperCase());
}

Deno.test("a cut or altered result gets the friendly page, and punctuation does no harm", async () => {
  const { maker: ann, link: challenge } = await withAChallenge();
  const sam = await playerAt(challenge);
  await sam.win();
  const link = await share(sam);
  for (const broken of [link.slice(0, -5), link.slice(0, -30) + swappedCase(link.slice(-30))]) {
    await ann.visit(broken);
    ann.sees("This link does not open");
  }
  for (const ending of ["_", ").", "%E3%80%82", "'*"]) {
    await ann.visit(link + ending);
    assert.equal(ann.headline(), "Your friend cracked it in 1 guess");
  }
  await ann.press("All results");
  assert.equal(ann.tableRows().length, 1);
});

Deno.test("a round has one difficulty, and a maker is no rival in their own table", async () => {
  const { maker: ann, link } = await withAChallenge();
  await ann.visit(link);
  ann.sees("your own challenge");
  await ann.press("Easy");
  await ann.win();
  const sam = await playerAt(link);
  await sam.guess("3456", "0271");
  await sam.press("Send one back");
  sam.seesNo("crossed out");
  await makeLink(sam, "5812");
  await ann.visit(await share(sam));
  await ann.press("Your turn");
  assert.match(ann.subtitle, /^To beat: 2 · /);
  assert.equal(ann.progress, "Guess 1 of 25");
  assert.ok(!ann.canPress("Easy"));
  await ann.visit(link);
  await ann.press("All results");
  assert.deepEqual(ann.listItems("Games"), ["Your friend Cracked in 2"]);
  ann.seesNo("Results");
});

Deno.test("Share says so while it waits for a connection", async () => {
  const sam = await playerAtAFriends();
  sam.line.cut("letters");
  await sam.win();
  const sharing = sam.share();
  await sam.settle();
  assert.match(sam.app.notices.waiting.value, /needs the server/);
  await sam.reconnect();
  assert.match(await sharing, /\/friend#/);
});

Deno.test("the frozen challenges open", async () => {
  const player = await playerAt("/stats");
  assert.match(await player.import(frozen("challenges-1.json")), /Imported 2 challenges\./);
  await player.visit("/friend");
  await player.press(/Your turn$/);
  await player.guess("1234", "5678", "5812");
  assert.equal(score(player), "You 0, Sam 1");
  await player.press("All results");
  await player.press(/^Sam/);
  assert.equal(rowsOfTheirGame(player), 2);
});
