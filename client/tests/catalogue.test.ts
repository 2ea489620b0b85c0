import "./support/browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { everyGame, gameOf, gameOfTopic } from "../games/catalogue";
import { everyLessonTopic } from "../protocol";
import { readSources } from "../tools/sources";

const NAMES = everyGame.map(({ name }) => name);
/** The generated types, the catalogue, what earlier releases stored, and sentences. */
const MAY_NAME_A_GAME =
  /^(protocol|games\/catalogue|family\/released|locales\/(\w+\/shelf|ru)|games\/shop\/table\/words\/\w+)\.ts$/;

/** "Shop" is an everyday word too. Sentences may have it, and a workshop is something else. */
function isNamedIn(name: string, path: string, text: string): boolean {
  if (name === "shop" && /(^locales|\/words)\//.test(path)) return false;
  return (path + text)
    .toLowerCase()
    .replace(/workshop/g, "")
    .includes(name);
}

test("nothing outside a game's folder names it, in a path, in code, in a comment or in a style", () => {
  const sources = [...readSources()].filter(([path]) => !MAY_NAME_A_GAME.test(path));
  for (const folder of ["net/", "ui/", "art/", "screens/"]) {
    assert.ok(
      sources.some(([path]) => path.startsWith(folder)),
      `${folder} was not read`,
    );
  }
  const found = NAMES.flatMap((name) =>
    sources
      .filter(([path]) => !path.startsWith(`games/${name}/`))
      .filter(([path, text]) => isNamedIn(name, path, text))
      .map(([path]) => `${path} names ${name}`),
  );
  assert.deepEqual(found, []);
});

test("no part takes the id of another's message", () => {
  const ids = [...readSources()]
    .filter(([path]) => /(^locales\/en\/|words\/en\.ts$)/.test(path))
    .flatMap(([, text]) => text.match(/^ {2}"[^"]+":/gm) ?? []);
  assert.ok(ids.length > 500);
  assert.deepEqual(
    ids.filter((id, index) => ids.indexOf(id) < index),
    [],
  );
});

test("every topic of a lesson is one game's, and is played in one of its modes", () => {
  for (const topic of everyLessonTopic) {
    const game = gameOfTopic(topic);
    assert.deepEqual(
      everyGame.filter(({ lesson }) => lesson.topics.includes(topic)),
      [game],
    );
    for (const fast of [false, true]) {
      assert.equal(gameOf(game.lesson.modeOf({ topic, fast, own_deck: null, tables: [] })), game);
    }
  }
});
