import "./support/browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { classPath, codeIn } from "../classroom/link";
import { roomPath } from "../net/api";
import { readCode } from "../net/codes";

test("a code is read without its case, spaces or dashes", () => {
  assert.equal(readCode(" bc-dg\u00a0"), "BCDG");
});

test("Cyrillic, Greek and full-width look-alikes are read as our letters", () => {
  assert.deepEqual(["вснз", "βητχ", "ｂｃｄ７"].map(readCode), ["BCH3", "BHTX", "BCD7"]);
});

test("only the class's code is taken from a teacher's key", () => {
  assert.equal(codeIn("bcd 7gh-jkmn-pqrs"), "BCD7GH");
});

test("nothing typed as a code can change the path", () => {
  assert.deepEqual(["../a?b#c", "/..", ""].map(roomPath), ["rooms/abc", "rooms/-", "rooms/-"]);
  assert.deepEqual(["../a?b#c", "/.."].map(classPath), ["classes/ABC", "classes/-"]);
});
