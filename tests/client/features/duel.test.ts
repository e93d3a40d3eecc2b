import assert from "node:assert/strict";
import { BEAT } from "../../../client/features/duel/computer.ts";
import { fits } from "../../../client/model/scoring.ts";
import { guessesAt } from "../support/opponents.ts";
import { newPlayer, playerAt } from "../support/player.ts";

const MASTER = "/duel?rules=digits4&opponent=master";
const BEGINNER = "/duel?rules=digits4&opponent=beginner";
const PERSON = "/duel?rules=4x6&opponent=person";

async function duelling(address, secret = "7294", options = {}) {
  const player = await playerAt(address, options);
  await player.type(secret);
  return player;
}

function theirGuesses(player) {
  return player.table.whole.duel.turns.map(({ guess }) => guess);
}

async function playRounds(player, guesses) {
  for (const guess of guesses) {
    await player.guess(guess);
    await player.wait(BEAT);
  }
}

/** How many guesses the computer will take. */
function theirLength({ table: { whole, duel } }) {
  return guessesAt(duel.secrets[0], whole.rules, whole.duel.opponent, whole.duel.seed).length;
}

async function twoPeople(first = "1123", second = "4566") {
  const player = await duelling(PERSON, first);
  await player.press("I’m player 2: start");
  await player.type(second);
  return player;
}

Deno.test("the opponent answers after a beat, is announced, and leaves a half-typed row alone", async () => {
  const player = await duelling(MASTER);
  player.sees("Your turn");
  player.sees("7 2 9 4");
  await player.guessWrong();
  await player.keys([..."50"]);
  await player.wait(BEAT - 1);
  player.sees("Thinking…");
  player.seesNo("Their row");
  await player.wait(1);
  player.sees(/Their row 1, \d \d \d \d: \d bulls?, \d cows?/);
  assert.match(player.app.notices.announcement.value.sentence, /^Master: guess 1, /);
  assert.equal(player.row, "50..");
  assert.equal(player.subtitle, "Bulls and Cows · Round 2");
  assert.ok(!player.canPress("Hint") && !player.canPress("Nudge"));
});

Deno.test("one guess may wait for its turn, also through a reload, and a second is kept in the row", async () => {
  const player = await duelling(MASTER);
  const [first, second, third] = await player.wrong(3);
  for (const guess of [first, second, third]) await player.type(guess);
  assert.deepEqual([player.guesses, player.record.pending, player.row], [[first], [second], third]);
  await player.reload();
  await player.wait(BEAT);
  assert.deepEqual([player.guesses, player.row, theirGuesses(player).length], [[first, second], third, 1]);
  assert.match(player.app.notices.announcement.value.sentence, /Master: guess 1, /);
  assert.match(player.app.notices.announcement.value.sentence, /Guess 2, /);
  await player.keys(["Enter"]);
  await player.type("9876");
  assert.match(player.message, /still waits/);
  await player.wait(BEAT);
  assert.equal(player.message, "");
});

for (
  const [early, headline, score] of [[1, "You win!", "1 0 0"], [0, "It’s a draw", "0 1 0"], [
    -1,
    "Master wins",
    "0 0 1",
  ]]
) {
  Deno.test(`cracking it ${early} rounds before Master would ends in “${headline}”`, async () => {
    const player = await duelling(MASTER);
    const rounds = theirLength(player);
    const guesses = [...await player.wrong(rounds - early - 1), await player.secret()].slice(0, rounds);
    await playRounds(player, guesses);
    assert.equal(player.headline(), headline);
    assert.equal(theirGuesses(player).length, guesses.length);
    player.seesNo("The hidden number");
    await player.reload();
    assert.equal(player.headline(), headline);
    await player.visit("/stats");
    assert.equal(player.tableRows("Duel")[2].join(" "), `Master ${score}`);
  });
}

Deno.test("a duel that is left before the opponent's last guess is still to be finished", async () => {
  const player = await duelling(BEGINNER);
  await player.guess(await player.secret());
  assert.ok(!player.canPress("Resign"));
  await player.visit("/stats");
  player.sees("No finished games yet");
  await player.visit("/duel");
  await player.wait(BEAT);
  assert.equal(player.headline(), "You win!");
});

Deno.test("a rematch swaps the starter, who leaves the player a last guess, and the next swaps back", async () => {
  const player = await duelling(MASTER);
  await player.resign();
  await player.press("Rematch");
  await player.reload();
  player.sees("You go second.");
  await player.type("0158");
  await player.wait(BEAT);
  await playRounds(player, await player.wrong(theirLength(player) - 1));
  assert.equal(player.message, "One last guess, to draw.");
  await player.guess(await player.secret());
  assert.equal(player.headline(), "It’s a draw");
  await player.press("Rematch");
  player.sees("You start.");
});

Deno.test("beating one suggests the next, and losing does not", async () => {
  const player = await duelling(BEGINNER);
  await playRounds(player, [await player.secret()]);
  await player.press("Next opponent: Club player");
  await player.type("0158");
  await player.resign();
  assert.equal(player.headline(), "Club player wins");
  assert.ok(!player.canPress(/Next opponent/));
});

for (const opponent of ["beginner", "club", "master"]) {
  Deno.test(`${opponent} plays two secrets alike until a reply tells them apart`, async () => {
    const address = `/duel?rules=4x6&opponent=${opponent}`;
    const play = async (secret) => {
      const player = await duelling(address, secret);
      await playRounds(player, await player.wrong(3));
      return player.table.whole.duel.turns;
    };
    const turns = await play("3632");
    const codes = Array.from({ length: 1296 }, (_code, place) => String(Number(place.toString(6)) + 1111));
    const twins = codes.filter((code) => code !== "3632" && turns.slice(0, 2).every((turn) => fits(turn, code)));
    assert.ok(twins.length >= 3);
    for (const twin of twins.slice(0, 3)) {
      assert.deepEqual((await play(twin)).map(({ guess }) => guess), turns.map(({ guess }) => guess));
    }
  });

  Deno.test(`${opponent} plays each of the one-tap rules with no server`, async () => {
    const player = await playerAt("/duel");
    player.line.cut();
    await player.press({ beginner: "Beginner", club: "Club player", master: "Master" }[opponent]);
    for (const [rules, secret] of [["3 digits", "704"], ["Classic", "3632"], ["4 digits", "7294"]]) {
      await player.press(rules);
      await player.type(secret);
      await player.wait(BEAT);
      await playRounds(player, await player.wrong(2));
      assert.ok(theirGuesses(player).length >= 2);
      await player.resign();
      await player.press("Rematch");
    }
  });
}

Deno.test("with no tree, Master says that it needs the server, sends only its clues, and carries on", async () => {
  const player = await playerAt("/duel?rules=4x6-unique&opponent=master");
  player.sees("Master needs a connection for these rules.");
  await player.type("6421");
  player.line.cut();
  await playRounds(player, await player.wrong(1));
  player.sees("will play on by itself");
  await player.reconnect();
  await playRounds(player, (await player.wrong(2)).slice(1));
  assert.equal(theirGuesses(player).length, 2);
  const { turns: [clue, ...more], ...rest } = player.line.bodiesSentTo("suggest").at(-1);
  assert.deepEqual([Object.keys(clue), more], [["guess", "black", "white"], []]);
  assert.deepEqual(rest, { rules: "4x6-unique", strategy: "best", pool: "any" });
});

Deno.test("if the server gives up its search, Master plays a code that fits", async () => {
  const player = await duelling("/duel?rules=4x6-unique&opponent=master", "6421");
  player.line.refuse("suggest", { status: 503, type: "search-timeout" });
  await playRounds(player, await player.wrong(2));
  const [first, second] = player.table.whole.duel.turns;
  assert.ok(fits(first, second.guess));
});

Deno.test("two tabs show one duel, and the opponent plays each row once", async () => {
  const player = await duelling(BEGINNER);
  const other = await player.inAnotherTab(BEGINNER);
  const [first, second, stale] = await player.wrong(3);
  await playRounds(player, [first]);
  other.tab.isAsleep = true;
  await playRounds(player, [second]);
  await other.type(stale);
  assert.match(other.message, /changed in another tab/);
  for (const tab of [player, other]) assert.deepEqual([tab.guesses, theirGuesses(tab).length], [[first, second], 2]);
  assert.equal(other.row, stale);
});

Deno.test("another address leaves a duel waiting, and a misspelt one says so", async () => {
  const player = await duelling(MASTER);
  await player.visit("/duel?rules=Classic&opponent=CLUB");
  player.sees("Club player slips");
  assert.equal(player.page.maker.rules.name, "4x6");
  await player.press("Back to it");
  assert.equal(player.table.whole.duel.opponent, "master");
  await player.press("New game");
  assert.ok(player.canPress("Back to it"));
  await player.visit("/duel?kind=colours");
  player.sees("Make a code");
  await player.visit("/duel?rules=9x9&opponent=club");
  player.sees("do not exist");
});

Deno.test("the counter's setting hides both counts", async () => {
  const player = await duelling(MASTER);
  player.sees(/5,040 numbers left.*5,040 numbers left/);
  await player.set("counter", false);
  player.seesNo("left");
});

Deno.test("two people's secrets never show, whenever the page is loaded again", async () => {
  const player = await duelling(PERSON, "1123");
  const seesNoSecret = async () => {
    for (const _look of ["before", "after"]) {
      player.seesNo(/red red blue green|yellow orange purple purple|Place \d: (?!empty)/);
      assert.doesNotMatch(await player.storedText(), /"(1123|4566)"/);
      await player.reload();
    }
  };
  player.sees("Pass the device to player 2");
  await seesNoSecret();
  await player.press("I’m player 2: start");
  await seesNoSecret();
  player.sees("Player 2’s code");
  await player.keys([..."4566"]);
  await player.reload();
  assert.equal(player.row, "....");
  await player.type("4566");
  await seesNoSecret();
  await player.type("1122");
  await seesNoSecret();
  await player.type("1123");
  assert.equal(player.headline(), "Player 2 wins!");
  player.sees("yellow orange purple purple");
});

Deno.test("two people each have their own notebook, and their duel counts for neither", async () => {
  const player = await twoPeople();
  await player.type("1122");
  assert.deepEqual(player.record.notebook.digits, {});
  await player.press("Notebook");
  player.table.tapNotebook({ symbol: "6" });
  await player.type("1233");
  assert.deepEqual(player.record.notebook.digits, { 1: "out", 2: "out" });
  await player.type("4444");
  assert.deepEqual(player.record.notebook.digits, { 6: "out" });
  await player.press("Resign");
  await player.confirm();
  assert.equal(player.headline(), "Player 1 wins!");
  await player.visit("/stats");
  player.seesNo("Draws");
  assert.ok(player.canPress(/^Duel.*Player 1 wins!/));
});

Deno.test("it is a draw if both run out of guesses", async () => {
  const player = await twoPeople();
  for (let row = 0; row < 20; row++) await player.type(String(Number((row + 600).toString(6)) + 1111));
  assert.equal(player.headline(), "It’s a draw");
  player.sees("The guesses ran out");
});

Deno.test("a second tab follows the hand-over, and a duel can be dropped before the second secret", async () => {
  const player = await duelling(PERSON, "1123");
  await player.press("New game");
  assert.deepEqual(await player.records(), []);
  await player.type("1123");
  const other = await player.inAnotherTab(PERSON);
  await other.press("I’m player 2: start");
  await other.type("4566");
  player.sees("Your turn");
});

Deno.test("both games can be reviewed, also from the stats, and one cut short gets no skill", async () => {
  const player = await duelling(MASTER);
  await playRounds(player, await player.wrong(theirLength(player)));
  await player.openReview();
  player.seesNo("Skill", "Review");
  await player.press("Master");
  player.sees("Skill 100", "Review");
  await player.visit("/stats");
  await player.press(/^Duel.*Master.*Lost/);
  await player.press("Master");
  player.sees("7 2 9 4", "Review");
});

Deno.test("the shared text has the replies, and no guess or secret", async () => {
  const player = await duelling(BEGINNER);
  await playRounds(player, [...await player.wrong(1), await player.secret()]);
  const [heading, ...lines] = (await player.share()).split("\n");
  assert.equal(heading, "Pegwise duel with Beginner: Won · 4 digits");
  assert.equal(lines.pop(), "https://pegwise.test/duel?rules=digits4&opponent=beginner");
  assert.equal(lines.length, 2);
  for (const line of lines) assert.match(line, /^[🐂🐄➖]{4} {2}[🐂🐄➖]{4}$/u);
});

Deno.test("an export carries a duel on, and an import takes the copy that is played further", async () => {
  const player = await duelling(MASTER);
  await player.guessWrong();
  const exported = async () => await (await player.inAnotherTab("/stats")).export();
  const early = await exported();
  await player.wait(BEAT);
  const late = await exported();
  const other = newPlayer({ seed: 2 });
  await other.visit("/stats");
  for (const file of [early, late, early]) await other.import(file);
  assert.deepEqual(await other.records(), late.games);
  const broken = { ...late.games[0], duel: { ...late.games[0].duel, hidden: "" } };
  assert.match(await other.import({ ...late, games: [broken] }), /duel/);
});
