// Handing the family what this browser holds: decks and facts, and what earlier releases kept by name.
import { everyGame } from "../games/catalogue";
import type { GameKit } from "../games/game";
import { type Answer, received } from "../net/api";
import { adopt, currentFamily, familyRequest } from "../net/family";
import { forget, recall, remember } from "../net/memory";
import type { FamilyView } from "../protocol";
import { carryingKey } from "../ui/link/operatorKey";
import { OLD_KEYS, oldMemory } from "./released";

declare module "../net/memory" {
  interface Memory {
    /** The family's kits when this device last heard of them, so that it can tell what it changed. */
    kitsAgreed: GameKit[];
  }
}

/** Nobody asked for this, so it never asks for the operator's key. It waits until somebody plays. */
async function quietly(path: string, body: object): Promise<Answer<FamilyView>> {
  const request = familyRequest(body);
  const attempt = (sent?: RequestInit) =>
    adopt(received(`family/${path}`, sent, (answer) => answer.json()));
  const answer = await attempt(request);
  const key = answer.trouble?.reason === "operator_key_needed" && recall("operatorKey");
  return key ? attempt(carryingKey(request, key)) : answer;
}

let latest = Promise.resolve();

/** A teacher's decks alone start no family, unless it is `wanted`. */
export function bringHome(wanted: boolean): Promise<void> {
  latest = latest.then(carryOver).then(() => agreeOnKits(wanted));
  return latest;
}

/** The browser's copy goes only once the store has it. */
async function carryOver(): Promise<void> {
  const memory = oldMemory();
  if (memory.shelves.length > 0 && (await quietly("carry-over", memory)).trouble) return;
  OLD_KEYS.forEach(forget);
}

const ownKits = () => everyGame.flatMap((game) => game.kits?.kept() ?? []);

function besides(kits: readonly GameKit[], others: readonly GameKit[]): GameKit[] {
  const known = new Set(others.map((kit) => JSON.stringify(kit)));
  return kits.filter((kit) => !known.has(JSON.stringify(kit)));
}

async function agreeOnKits(wanted: boolean): Promise<void> {
  const family = currentFamily();
  // A store that has lost the family must not empty this browser too.
  if (!family?.stored) forget("kitsAgreed");
  if (!family || !(family.stored || wanted)) return;
  const [here, agreed] = [ownKits(), recall("kitsAgreed") ?? []];
  const change = { added: besides(here, agreed), removed: besides(agreed, here) };
  const changed = change.added.length + change.removed.length > 0;
  const kits = changed ? (await quietly("kits", change)).value?.kits : family.kits;
  // What was made meanwhile is told of next time.
  if (!kits || JSON.stringify(here) !== JSON.stringify(ownKits())) return;
  keepKits(kits);
}

export function keepKits(kits: readonly GameKit[]): void {
  const [here, agreed] = [ownKits(), recall("kitsAgreed")];
  remember("kitsAgreed", [...kits]);
  const alike = (others: readonly GameKit[]) =>
    besides(kits, others).length + besides(others, kits).length === 0;
  if (alike(here) || (agreed && alike(agreed))) return;
  for (const game of everyGame) game.kits?.keep(kits);
}
