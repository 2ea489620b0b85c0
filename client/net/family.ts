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
    /** This device's own key, while another family borrows it. */
    familyKeyAside: string;
    children: Face[];
  }
}

const NOBODY: FamilyView = { children: [], kits: [], stored: false };

let view: FamilyView | null = null;
let [asked, answered] = [0, 0];
const listeners = new Set<() => void>();

export function newFamilyKey(): string {
  const picks = crypto.getRandomValues(new Uint32Array(FAMILY_KEY_LENGTH));
  const letters = Array.from(picks, (each) => FAMILY_KEY_LETTERS[each % FAMILY_KEY_LETTERS.length]);
  return letters.join("").replace(/.{4}(?=.)/g, "$&-");
}

/** Made when it is first needed. Nothing is stored under it until somebody plays. */
export function familyKey(): string {
  const known = recall("familyKey");
  if (known) return known;
  const key = newFamilyKey();
  remember("familyKey", key);
  return key;
}

export const familyHeaders = (key = familyKey()) => ({ "X-Family-Key": key });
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

/** As the device changes hands. Answers that are on their way are for the family before. */
export function showNobody(): void {
  answered = ++asked;
  show(NOBODY);
}

export const changeFamily = (path: string, body: object) => adopt(askFamily(path, body));
export const changeChild = (child: number, changes: ChildChanges) =>
  changeFamily("change", { child, changes });

export async function refreshFamily(): Promise<Answer<FamilyView>> {
  const key = recall("familyKey");
  if (!key) return adopt(Promise.resolve({ value: NOBODY }));
  const answer = await adopt(ask("family", familyRequest({ utc_offset_min: utcOffset() })));
  if (answer.trouble?.reason === "family_key_changed" && key === recall("familyKey")) leaveFamily();
  return answer;
}

/** The record stays in the store, for the family's other devices. */
export function leaveFamily(): void {
  const own = recall("familyKeyAside");
  for (const key of ["familyKey", "familyKeyAside", "lastRoom", "unfinishedRooms"] as const)
    forget(key);
  if (own) remember("familyKey", own);
  showNobody();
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

export const isChild = (face: Face) => !face.grown_up;

export const newChildId = () => Number.parseInt(randomHex(6), 16) + 1;

export function joinAs({ id, name, creature }: Face): Join {
  return { type: "Join", name, creature, child: { key: familyKey(), id } };
}

/** They get a record as they sit down. */
export function joinAsNew(name: string, creature: Creature, grown_up = false): Join {
  const start = { read_aloud: recall("readAloud") ?? false, utc_offset_min: utcOffset() };
  const child = { key: familyKey(), id: newChildId(), new: true, grown_up, ...start };
  return { type: "Join", name, creature, child };
}

/** The room of their unfinished game, or else a new one that is laid for them. */
export const goOn = (child: number) => askFamily<GoingOn>("go-on", { child, token: deviceToken() });
