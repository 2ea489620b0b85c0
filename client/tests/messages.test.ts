// A message whose catalogue has not arrived would be shown as its id, in every language.
import assert from "node:assert/strict";
import { test } from "node:test";
import { filesWith, found, lateScripts, sources } from "./support/imports";

const ENGLISH = /^locales\/en\/|words\/en\.ts$/;
const CATALOGUE = /^locales\/\w+\/|words\/\w+\.ts$/;

const code = new Map([...sources].filter(([path]) => !CATALOGUE.test(path)));
const catalogueOf = new Map(
  [...sources]
    .filter(([path]) => ENGLISH.test(path))
    .flatMap(([path, text]) => found(text, /^ {2}"([^"]+)":/gm).map((id) => [id, path] as const)),
);

test("every part brings the words that it says", () => {
  const always = filesWith("site.tsx");
  const strays = ["main.tsx", ...lateScripts].flatMap((script) => {
    const files = filesWith(script);
    const here = new Set([...always, ...files]);
    return files
      .flatMap((file) => found(code.get(file) ?? "", /"([\w.-]+)"/g))
      .filter((id) => catalogueOf.has(id) && !here.has(catalogueOf.get(id) ?? ""))
      .map((id) => `${script} says ${id} without ${catalogueOf.get(id)}`);
  });
  assert.ok(lateScripts.length > 20 && catalogueOf.size > 500);
  assert.deepEqual(strays, []);
});

test("every message is asked for, by its id or by a pattern of ids", () => {
  const all = [...code.values()].join("\n");
  const patterns = found(all, /`([a-z_]+\.[^`]*\$\{[^`]*)`/g).map(
    (written) => new RegExp(`^${written.replace(/\$\{.*?\}/g, ".+")}$`),
  );
  const unused = [...catalogueOf.keys()]
    // The static site says these in the place of the messages that they name.
    .map((id) => id.replace(/^instead\./, ""))
    .filter((id) => !all.includes(`"${id}"`) && !patterns.some((pattern) => pattern.test(id)));
  assert.deepEqual(unused, []);
});
