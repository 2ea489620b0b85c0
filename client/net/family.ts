// This device's family. The record is in the store: the browser has its key, and the children's faces.
import { useEffect, useState } from "preact/hooks";
import {
  type ChildChanges,
  type Creature,
  FAMILY_KEY_LENGTH,
  FAMILY_KEY_LETTERS,
  type FamilyChild,
  type FamilyView,
  type GoingOn,
  type Join,
} from "../protocol";
import { type Answer, ask } from "./api";
import { deviceToken, forget, randomHex, recall, remember } from "./memory";

/** What the home page draws before the store has answered. */
export type Face = Omit<FamilyChild, "potions" | "bests">;

declare module "./memory" {
  interface Memory {
    familyKey: string;
    children: Face[];
  }
}

let view: FamilyView | null = null;
let [asked, answered] = [0, 0];
const listeners = new Set<() => void>();

/** Made when it is first needed. Nothing is stored under it until somebody plays. */
export function familyKey(): string {
  const known = recall("familyKey");
  if (known) return known;
  const picks = crypto.getRandomValues(new Uint32Array(FAMILY_KEY_LENGTH));
  const letters = Array.from(picks, (each) => FAMILY_KEY_LETTERS[each % FAMILY_KEY_LETTERS.length]);
  const key = letters.join("").replace(/.{4}(?=.)/g, "$&-");
  remember("familyKey", key);
  return key;
}

export const familyHeaders = () => ({ "X-Family-Key": familyKey() });
export const utcOffset = () => -new Date().getTimezoneOffset();

export function familyRequest(body: object): RequestInit {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  return { method: "POST", headers: familyHeaders(), body: sent };
}

export const askFamily = <T>(path: string, body: object) =>
  ask<T>(`family/${path}`, familyRequest(body));

/** Shows every screen the family that a request answers with, unless a later one has answered. */
export async function adopt(request: Promise<Answer<FamilyView>>): Promise<Answer<FamilyView>> {
  const number = ++asked;
  const answer = await request;
  if (answer.value && number > answered) {
    answered = number;
    show(answer.value);
  }
  return answer;
}

function show(latest: FamilyView): void {
  view = latest;
  remember(
    "children",
    latest.children.map(({ potions, bests, ...face }) => face),
  );
  for (const listener of listeners) listener();
}

export const changeFamily = (path: string, body: object) => adopt(askFamily(path, body));
export const changeChild = (child: number, changes: ChildChanges) =>
  changeFamily("change", { child, changes });

export async function refreshFamily(): Promise<Answer<FamilyView>> {
  if (recall("familyKey"))
    return adopt(ask("family", familyRequest({ utc_offset_min: utcOffset() })));
  return adopt(Promise.resolve({ value: { children: [], kits: [], stored: false } }));
}

/** The record stays in the store, for the family's other devices. */
export function leaveFamily(): void {
  for (const key of ["familyKey", "lastRoom", "unfinishedRooms"] as const) forget(key);
  refreshFamily();
}

export const currentFamily = () => view;
export const childrenHere = (): Face[] => recall("children") ?? [];

/** Null until the store has answered. The caller is drawn again whenever the family changes. */
export function useFamily(): FamilyView | null {
  const [, setSeen] = useState(view);
  useEffect(() => {
    const follow = () => setSeen(view);
    listeners.add(follow);
    follow();
    return () => void listeners.delete(follow);
  }, []);
  return view;
}

export function useChildren(): Face[] {
  useFamily();
  return childrenHere();
}

export const newChildId = () => Number.parseInt(randomHex(6), 16) + 1;

export function joinAs({ id, name, creature }: Face): Join {
  return { type: "Join", name, creature, child: { key: familyKey(), id } };
}

/** They get a record as they sit down. */
export function joinAsNew(name: string, creature: Creature): Join {
  const start = { read_aloud: recall("readAloud") ?? false, utc_offset_min: utcOffset() };
  const child = { key: familyKey(), id: newChildId(), new: true, ...start };
  return { type: "Join", name, creature, child };
}

/** The room of their unfinished game, or else a new one that is laid for them. */
export const goOn = (child: number) => askFamily<GoingOn>("go-on", { child, token: deviceToken() });
