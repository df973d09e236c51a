import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import test from "node:test";
import { sha256 } from "../../../src/capicua/server/static/js/fairness/sha256.js";

test("the hash is SHA-256 at every length round a block", () => {
  const texts = [...Array.from({ length: 200 }, (_, length) => "x".repeat(length)), "capicúa 🁫"];
  const expected = texts.map((text) => createHash("sha256").update(text).digest("hex"));
  assert.deepEqual(texts.map(sha256), expected);
});
