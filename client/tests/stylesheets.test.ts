// A part's stylesheet arrives with it and then stays, so no part may lean on a stranger's or upset it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { partOf } from "../tools/layers";
import { filesWith, found, sources } from "./support/imports";

const isSheet = (path: string) => path.endsWith(".css");
const sheets = [...sources].filter(([path]) => isSheet(path));
const scripts = [...sources].filter(([path]) => !isSheet(path));

/** Each name that the pattern finds, with the stylesheets that have it. */
function owners(pattern: RegExp): Map<string, Set<string>> {
  const all = new Map<string, Set<string>>();
  for (const [path, text] of sheets) {
    for (const name of found(text, pattern))
      all.set(name, (all.get(name) ?? new Set<string>()).add(path));
  }
  return all;
}

const sheetsWith = (script: string) => filesWith(script).filter(isSheet);

const classesIn = (script: string) =>
  found(script, /\bclass(?:Name)? ?[=:] ?("[^"]*"|\{.*\})/g)
    .flatMap((value) => found(value, /["`]([^"`]*)["`]/g))
    .flatMap((names) => names.split(" "));

const classes = owners(/^\.([\w-]+)(?= \{$|,$)/gm);
const keyframes = owners(/@keyframes ([\w-]+)/g);

test("no two stylesheets define the same class or the same keyframes", () => {
  assert.ok(classes.size > 100 && keyframes.size > 10);
  assert.deepEqual(
    [...classes, ...keyframes].filter(([, paths]) => paths.size > 1),
    [],
  );
});

test("a class is used only where its stylesheet is sure to have arrived", () => {
  const onFirstPage = sheetsWith("main.tsx");
  const strays = scripts.flatMap(([path, text]) => {
    const late = sheetsWith(path).filter((sheet) => !onFirstPage.includes(sheet));
    const parts = [path, ...late].map(partOf);
    return classesIn(text).flatMap((name) =>
      [...(classes.get(name) ?? [])]
        .filter((sheet) => !onFirstPage.includes(sheet) && !parts.includes(partOf(sheet)))
        .map((sheet) => `${path} uses .${name} without ${sheet}`),
    );
  });
  assert.deepEqual(strays, []);
});

test("an animation's keyframes are its own part's, or the ones for everybody", () => {
  const strays = [...owners(/animation: ([a-z][\w-]*)/g)].flatMap(([name, users]) => {
    const [home = "nowhere"] = keyframes.get(name) ?? [];
    if (name === "none" || home.startsWith("ui/styles/")) return [];
    return [...users].filter((user) => partOf(user) !== partOf(home));
  });
  assert.deepEqual(strays, []);
});

test("every class that is styled is named by a script", () => {
  const words = new Set(scripts.flatMap(([, text]) => found(text, /([\w-]+)/g)));
  const styled = owners(/\.([a-z][\w-]*)(?=[^;}]*\{)/g);
  assert.deepEqual(
    [...styled.keys()].filter((name) => !words.has(name)),
    [],
  );
});
