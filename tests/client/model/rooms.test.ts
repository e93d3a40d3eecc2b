import assert from "node:assert/strict";
import { csvOf } from "../../../client/model/csv.ts";
import { codeIn } from "../../../client/model/rooms.ts";
import { standingsOf } from "../../../client/model/standings.ts";
import "../support/facts.ts";

Deno.test("a code is found as people type or paste it", () => {
  const link = "Join me! The code is KM52XV.\nhttps://pegwise.test/de/join?from=chat#km52xv.";
  for (const text of ["km52xv", " KM5 2XV ", "km5-2xv", "ＫＭ５２ＸＶ", "kmszxu", link]) {
    assert.equal(codeIn(text), "KM52XV");
  }
});

Deno.test("no name is a formula in a table, however a spreadsheet splits its line", () => {
  const names = ["=1+1", "+1", "-1", "@A1", "＝1", " =1", 'a;"=1', "a,=1", 'Ann "B"-C', "Zoë"];
  const cells = csvOf(names.map((name) => [name, -1])).split("\r\n").map((line) => line.replace(/,-1$/, ""));
  assert.deepEqual(cells, [
    ...[`\ufeff"'=1+1"`, `"'+1"`, `"'-1"`, `"'@A1"`, `"'＝1"`, `"' =1"`],
    ...[`"a;'""=1"`, `"a,'=1"`, `"Ann ""B""-C"`, `"Zoë"`, ""],
  ]);
});

Deno.test("behind the leaders, a table is in the order of its names and not of its results", () => {
  const results = [["Zed", 3, true], ["Al", 9, true], ["Mo", 4, true], ["Bo", 10, false], ["Cy", 0, false], [
    "Di",
    3,
    true,
  ]];
  const players = results.map(([name, guesses, cracked]) => ({ name, guesses, cracked }));
  const table = standingsOf(
    { players: players, you: 0 },
    ({ name }) => name,
    "en",
  );
  assert.deepEqual(table.map(({ name, leads }) => leads ? `${name}!` : name), ["Di!", "Zed!", "Al", "Mo", "Bo", "Cy"]);
});
