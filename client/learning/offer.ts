// A tutorial is offered until this device has opened it, or has played the game.
import { recall, remember } from "../net/memory";
import type { GameId } from "../protocol";

export function isLearnt(game: GameId): boolean {
  return recall("learnt")?.includes(game) ?? false;
}

export function markLearnt(game: GameId): void {
  if (!isLearnt(game)) remember("learnt", [...(recall("learnt") ?? []), game]);
}
