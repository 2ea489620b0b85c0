// Every word on screen comes through here.

import type { Trouble } from "../net/api";
import { en } from "./en";
import type { Catalogue, MessageId } from "./messages";

type Values = Record<string, string | number>;

/** Each under its own name for itself. */
export const LANGUAGES = { en: "English", es: "Español", ru: "Русский" };
export type Language = keyof typeof LANGUAGES;

/** The words of one part of the app. English comes with the part, and the rest when asked for. */
export interface Words {
  en: Catalogue;
  translations: Record<Exclude<Language, "en">, () => Promise<Catalogue>>;
  /** The blanks in a refusal that another message fills, and that message's id. */
  blanks?: (details: Trouble["details"]) => Record<string, string>;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const english = {
  code: "en" as Language,
  messages: {} as Catalogue,
  plurals: new Intl.PluralRules("en"),
};
let current = english;
const sources: Words[] = [];

export function addWords(words: Words): void {
  sources.push(words);
  Object.assign(english.messages, words.en);
}

/** After a part has loaded late, its words in the language in use. English stands in on a failure. */
export async function fetchAddedWords(): Promise<void> {
  const { code, messages } = current;
  Object.assign(messages, await fetchMessages(code).catch(() => ({})));
}

addWords({
  en,
  translations: {
    es: async () => (await import("./es")).es,
    ru: async () => (await import("./ru")).ru,
  },
  blanks: ({ setting }) => ({ setting: `setting.${setting}` }),
});

export async function fetchMessages(code: Language): Promise<Catalogue> {
  if (code === "en") return english.messages;
  const parts = await Promise.all(sources.map(({ translations }) => translations[code]()));
  // A part may have loaded meanwhile.
  return parts.length < sources.length ? fetchMessages(code) : Object.assign({}, ...parts);
}

export function language(): Language {
  return current.code;
}

export function adoptLanguage(code: Language, messages: Catalogue): void {
  current = { code, messages, plurals: new Intl.PluralRules(code) };
}

/** The message with its {blanks} filled. A plural follows the value called count. */
export function t(id: MessageId, values: Values = {}): string {
  const { messages, plurals } = id in current.messages ? current : english;
  const message = messages[id] ?? id;
  const text =
    typeof message === "string"
      ? message
      : (message[plurals.select(Number(values.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (_, blank) => written(values[blank]));
}

/** Whole numbers stay as a child would key them in, without separators. */
function written(value: string | number | undefined): string {
  const fraction = typeof value === "number" && !Number.isInteger(value);
  return fraction ? value.toLocaleString(current.code) : isolated(String(value));
}

/** Keeps a right-to-left name from pulling the numbers around it out of order. */
function isolated(value: string): string {
  return RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
}

export function listed(items: readonly string[]): string {
  const all = items.map(isolated);
  // British, for no comma before "and". Safari 15 on macOS 10.15 has no ListFormat.
  const locale = current.code === "en" ? "en-GB" : current.code;
  if (Intl.ListFormat) return new Intl.ListFormat(locale).format(all);
  const last = all.pop() ?? "";
  return all.length ? `${all.join(t("list.comma"))}${t("list.and")}${last}` : last;
}

export function isMessage(id: string): id is MessageId {
  return id in english.messages;
}

export function explain({ reason, details }: Trouble): string {
  const values: Values = { ...details };
  const named = sources.flatMap(({ blanks }) => Object.entries(blanks?.(details) ?? {}));
  for (const [blank, id] of named) {
    if (isMessage(id)) values[blank] = t(id, details);
  }
  return t(`refusal.${reason}`, values);
}

export function seconds(count: number | null): string {
  return count === null ? t("amount.no_limit") : t("amount.seconds", { count });
}

export function minutes(count: number | null): string {
  return count === null ? t("amount.no_limit") : t("amount.minutes", { count });
}
