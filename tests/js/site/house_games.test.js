import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

let kept = null;
let isFull = false;
globalThis.localStorage = {
  getItem: () => kept,
  setItem(_key, value) {
    if (isFull) throw new Error("quota");
    kept = value;
  },
};
const { cleanName, deleteGame, houseGames, saveGame } = await import(
  "../../../src/capicua/server/static/js/site/house_games/store.js"
);
const names = () => houseGames().map(({ name }) => name);

beforeEach(() => {
  // As version 1 wrote it.
  kept = '{"version":1,"games":[{"name":"Sundays","rules":"game=draw&players=3"}]}';
});

test("a game is added, replaced, renamed and deleted by its name", () => {
  saveGame({ name: "Pub", rules: "game=block" });
  saveGame({ name: "SUNDAYS", rules: "game=cuban" });
  assert.deepEqual(names(), ["SUNDAYS", "Pub"]);
  saveGame({ name: "Club", rules: "game=block" }, "Pub");
  deleteGame("SUNDAYS");
  assert.deepEqual(houseGames(), [{ name: "Club", rules: "game=block" }]);
});

test("a name is one line, with something to see", () => {
  assert.deepEqual([" a\n\u202e b ", "\u200b", "e\u0301"].map(cleanName), ["a b", "", "é"]);
  assert.match(saveGame({ name: "", rules: "game=block" }), /name first/);
});

test("the fifty-first game is refused, and none is dropped for it", () => {
  for (let n = 1; n < 50; n++) assert.equal(saveGame({ name: `${n}`, rules: "" }), "");
  assert.match(saveGame({ name: "50", rules: "" }), /You have 50/);
  assert.equal(names().at(-1), "Sundays");
});

test("a later format is left alone, and damaged text is an empty list", () => {
  kept = '{"version":2,"games":{}}';
  assert.match(saveGame({ name: "Pub", rules: "" }), /newer/);
  assert.equal(kept, '{"version":2,"games":{}}');
  for (kept of ["{", "null", '{"version":1,"games":[null,7]}']) assert.deepEqual(names(), []);
});

test("a browser that refuses to store says so, and lists nothing new", () => {
  isFull = true;
  assert.match(saveGame({ name: "Pub", rules: "" }), /not keeping/);
  assert.deepEqual(names(), ["Sundays"]);
});
