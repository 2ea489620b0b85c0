// What this browser remembers. Where storage is blocked or full, until the tab closes.
import type { GameId } from "../protocol";

/** A part of the app adds its own entries by declaring this interface again. */
export interface Memory {
  operatorKey: string;
  token: string;
  lastRoom: string;
  unfinishedRooms: string[];
  lastClass: string;
  muted: boolean;
  readAloud: boolean;
  language: string;
  learnt: GameId[];
}

/** What it takes to get back in after a reload. The tab's history is no place for names. */
const KEPT_FOR_TAB = [
  "token",
  "familyKey",
  "classes",
  "lastRoom",
  "unfinishedRooms",
  "lastClass",
  "language",
];
const watchers: Partial<Record<keyof Memory, () => void>> = {};
const unsaved: Partial<Memory> = { ...history.state?.unsaved };

/** A browser that blocks localStorage blocks sessionStorage too, but not the tab's history. */
function keepForTab(): void {
  const kept = Object.entries(unsaved).filter(([key]) => KEPT_FOR_TAB.includes(key));
  if (kept.length === 0 && !history.state?.unsaved) return;
  history.replaceState({ ...history.state, unsaved: Object.fromEntries(kept) }, "");
}

addEventListener("popstate", keepForTab);

export function recall<K extends keyof Memory>(key: K): Memory[K] | undefined {
  try {
    return (
      unsaved[key] ?? JSON.parse(localStorage.getItem(`numberplay.${key}`) ?? "null") ?? undefined
    );
  } catch {
    return undefined;
  }
}

export function remember<K extends keyof Memory>(key: K, value: Memory[K]): void {
  try {
    localStorage.setItem(`numberplay.${key}`, JSON.stringify(value));
    delete unsaved[key];
  } catch {
    unsaved[key] = value;
  }
  if (KEPT_FOR_TAB.includes(key)) keepForTab();
  watchers[key]?.();
}

export function forget(key: keyof Memory): void {
  delete unsaved[key];
  if (KEPT_FOR_TAB.includes(key)) keepForTab();
  try {
    localStorage.removeItem(`numberplay.${key}`);
  } catch {
    // Blocked storage holds nothing.
  }
}

export function onRemembered(key: keyof Memory, watcher: () => void): void {
  watchers[key] = watcher;
}

/** Not crypto.randomUUID, which plain http does not have. */
export function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}

/** The secret that holds this device's seats. */
export function deviceToken(): string {
  const token = recall("token") ?? randomHex(24);
  remember("token", token);
  return token;
}
