import "./support/browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { everyPotionColour } from "../protocol";
import { range } from "../range";
import { EFFECTS, potionName } from "../ui/life/potionKinds";
import { en } from "../ui/life/words/en";
import { es } from "../ui/life/words/es";
import { ru } from "../ui/life/words/ru";

const distinct = (values: unknown[]) => new Set(values).size === values.length;

test("no two kinds of potion share a name, in any language", () => {
  for (const words of [en, es, ru]) assert.ok(distinct(Object.values(words)));
});

test("no two potion cards share a name", () => {
  const names = range(1, 144).flatMap((number) =>
    range(2, 5).flatMap((cards) =>
      everyPotionColour.map((colour) => potionName({ number, cards, colour, points: 1 })),
    ),
  );
  assert.ok(distinct(names));
});

test("each kind has a sign and a sound of its own", () => {
  const effects = Object.values(EFFECTS);
  assert.ok(distinct(effects.map(({ sign }) => sign)));
  assert.ok(distinct(effects.map(({ sound }) => JSON.stringify(sound))));
});
