import "./support/browser";
import "../games/catalogue";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { adoptLanguage, explain, fetchMessages, type Language, listed, t } from "../locales/words";

const speak = async (code: Language) => adoptLanguage(code, await fetchMessages(code));
const cardsLeft = (count: number) => t("card.left", { count });

beforeEach(() => speak("en"));

test("English has a form for one, and one for the rest", () => {
  assert.deepEqual([0, 1, 2, 21].map(cardsLeft), [
    "0 cards left",
    "1 card left",
    "2 cards left",
    "21 cards left",
  ]);
});

test("Spanish changes its verb too", async () => {
  await speak("es");
  assert.deepEqual([1, 25].map(cardsLeft), ["Queda 1 carta", "Quedan 25 cartas"]);
});

test("Russian goes by the last digit, except in the teens", async () => {
  await speak("ru");
  const nouns = [1, 2, 5, 11, 12, 21, 22, 111].map(
    (count) => /карт\S*/.exec(cardsLeft(count))?.[0],
  );
  assert.deepEqual(nouns, ["карта", "карты", "карт", "карт", "карт", "карта", "карты", "карт"]);
});

test("a message that a language lacks is in English, with English plurals", () => {
  adoptLanguage("ru", {});
  assert.equal(cardsLeft(21), "21 cards left");
});

test("a fraction takes the language's comma, and a whole number no separator", async () => {
  await speak("es");
  assert.match(t("amount.seconds", { count: 2.5 }), /^2,5\s/);
  assert.match(t("amount.seconds", { count: 12000 }), /^12000\s/);
});

test("a name that looks like a blank stays as it was typed", () => {
  assert.equal(t("score.points", { name: "{count} $&", count: 2 }), "{count} $&: 2 points");
});

test("a right-to-left name is kept apart from the number beside it", () => {
  assert.equal(t("score.points", { name: "نور", count: 2 }), "\u2068نور\u2069: 2 points");
});

test("a list reads the same in a browser without ListFormat", (context) => {
  const lists = () => [[], ["Mia"], ["Mia", "Leo"], ["Mia", "Leo", "Ava"]].map(listed);
  const expected = ["", "Mia", "Mia and Leo", "Mia, Leo and Ava"];
  assert.deepEqual(lists(), expected);
  const { ListFormat } = Intl;
  context.after(() => Object.assign(Intl, { ListFormat }));
  Object.assign(Intl, { ListFormat: undefined });
  assert.deepEqual(lists(), expected);
});

test("a refusal names a setting or a card as the screen does", () => {
  assert.equal(
    explain({ reason: "bad_setting", details: { setting: "turns", least: 1, most: 20 } }),
    "“Turns for each team” must be from 1 to 20.",
  );
  assert.equal(
    explain({
      reason: "deck_missing_field",
      details: { pile: "potion", index: 3, field: "cards" },
    }),
    "Potion 3 has no “cards”.",
  );
});
