import assert from "node:assert/strict";
import { test } from "node:test";

// Polish, as a page would bring it: one form for 1, one for 2 to 4 but not 12 to 14, one for the rest.
const few = (n) => n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 12 || n % 100 > 14);
const pluralForms = Array.from({ length: 200 }, (_, n) => (n === 1 ? 0 : few(n) ? 1 : 2)).join("");
const textContent = JSON.stringify({
  "{n} tile": ["{n} kamień", "{n} kamienie", "{n} kamieni"],
  "action\u0004Draw": ["Dobierz"],
});
globalThis.document = { getElementById: () => ({ textContent, dataset: { pluralForms } }) };
const { t, tn, tp } = await import("../../../src/capicua/server/static/js/lib/i18n.js");

test("a plural follows the page's rule, at any size", () => {
  assert.deepEqual(
    [1, 2, 5, 101, 1012, 1022].map((n) => tn("{n} tile", "{n} tiles", n)),
    ["1 kamień", "2 kamienie", "5 kamieni", "101 kamieni", "1012 kamieni", "1022 kamienie"],
  );
});

test("an untranslated plural follows the English rule", () => {
  assert.deepEqual(
    [0, 1, 2].map((n) => tn("{n} round", "{n} rounds", n)),
    ["0 rounds", "1 round", "2 rounds"],
  );
});

test("a context tells two meanings apart", () => {
  assert.deepEqual(
    [tp("action", "Draw"), tp("game", "Draw"), t("Draw")],
    ["Dobierz", "Draw", "Draw"],
  );
});
