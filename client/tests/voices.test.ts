import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { bestVoice } from "../ui/device/voices";
import { device } from "./support/browser";

function voice(
  name: string,
  lang: string,
  more: Partial<SpeechSynthesisVoice> = {},
): SpeechSynthesisVoice {
  return { name, lang, voiceURI: name, localService: true, default: false, ...more };
}

const ENGLISH = [voice("Karen", "en-AU"), voice("Daniel", "en_GB"), voice("Samantha", "en-US")];
const reader = (...voices: SpeechSynthesisVoice[]) => bestVoice(voices, "en")?.name;

beforeEach(() => {
  device.languages = ["en-US"];
});

test("a voice that sends its words to a server never reads", () => {
  assert.equal(reader(voice("Cloud", "en-US", { localService: false, default: true })), undefined);
});

test("a voice of another language never reads", () => {
  assert.equal(bestVoice(ENGLISH, "ru"), undefined);
});

test("a joke voice never reads, even under a translated name", () => {
  assert.equal(reader(voice("Burbujas", "en-US", { voiceURI: "voice.Bubbles" })), undefined);
});

test("a machine-like voice reads only if there is no other", () => {
  assert.equal(reader(voice("Fred", "en-US"), voice("Karen", "en-AU")), "Karen");
  assert.equal(reader(voice("Fred", "en-US")), "Fred");
});

test("the device's region chooses the accent, or else the language's usual one does", () => {
  const readers = [["en-GB"], ["fr-AU"], ["fr-AU", "en-GB"], ["fr-FR"]].map((languages) => {
    device.languages = languages;
    return reader(...ENGLISH);
  });
  assert.deepEqual(readers, ["Daniel", "Karen", "Daniel", "Samantha"]);
});

test("the default voice reads, unless every voice claims to be it", () => {
  assert.equal(reader(...ENGLISH, voice("Moira", "en-IE", { default: true })), "Moira");
  assert.equal(reader(...ENGLISH.map((each) => ({ ...each, default: true }))), "Samantha");
});

test("of two voices with one accent, the better one reads", () => {
  assert.equal(reader(...ENGLISH, voice("Ava (Enhanced)", "en-US")), "Ava (Enhanced)");
});
