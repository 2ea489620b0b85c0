// Which language this device uses: the one picked on it, or else the browser's.

import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../net/memory";
import { reloadIfOutdated } from "../net/upgrade";
import { adoptLanguage, fetchMessages, LANGUAGES, type Language, language } from "./words";

export const everyLanguage = Object.keys(LANGUAGES) as Language[];

let wanted: Language | undefined;

async function switchTo(code: Language): Promise<void> {
  wanted = code;
  const messages = await fetchMessages(code).catch((error) => {
    reloadIfOutdated();
    throw error;
  });
  // A slow language must not overtake one that was picked after it.
  if (wanted !== code) return;
  adoptLanguage(code, messages);
  document.documentElement.lang = code;
  dispatchEvent(new Event("languagechange"));
}

/** English stands in if the language cannot be fetched. */
export function loadLanguage(): Promise<void> {
  const tags = [recall("language"), ...navigator.languages];
  const known = tags.map((tag) => everyLanguage.find((code) => code === String(tag).split("-")[0]));
  return switchTo(known.find(Boolean) ?? "en").catch(() => {});
}

/** Rejects if the language cannot be fetched. */
export function pickLanguage(code: Language): Promise<void> {
  remember("language", code);
  return switchTo(code);
}

/** Draws the caller again when the language changes. */
export function useLanguage(): Language {
  const [code, setCode] = useState(language());
  useEffect(() => {
    const follow = () => setCode(language());
    addEventListener("languagechange", follow);
    return () => removeEventListener("languagechange", follow);
  }, []);
  return code;
}
