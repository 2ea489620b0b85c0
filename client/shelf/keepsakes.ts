// What each player on a family's device has brewed, and their own bests. It stays on the device.
import { recall, remember } from "../net/memory";
import type { Creature, GameId, Potion } from "../protocol";

const MOST_SHELVES = 24;
const MOST_POTIONS = 120;

interface Best {
  score: number;
  /** The game in which it was set, and the best before that game. */
  match: string;
  before: number;
}

export interface Keepsakes {
  name: string;
  creature: Creature;
  /** One of each kind. */
  potions: Potion[];
  bests: Partial<Record<GameId, Best>>;
}

declare module "../net/memory" {
  interface Memory {
    shelves: Keepsakes[];
  }
}

export const everyShelf = (): Keepsakes[] => recall("shelves") ?? [];
export const shelfOf = (name: string) => everyShelf().find((each) => each.name === name);
export const kindOf = ({ number, cards, colour }: Potion) => `${number}/${cards}/${colour}`;

interface Progress {
  game: GameId;
  match: string;
  score: number;
  potions: readonly Potion[];
}

/** The same progress may be kept any number of times, as after a reload or from a second tab. */
export function keep(
  name: string,
  creature: Creature,
  { game, match, score, potions }: Progress,
): void {
  if (score === 0) return;
  const shelf = shelfOf(name);
  const kinds = new Map(
    [...(shelf?.potions ?? []), ...potions].map((each) => [kindOf(each), each]),
  );
  const bests = { ...shelf?.bests };
  const best = bests[game];
  if (score > (best?.score ?? 0))
    bests[game] = {
      score,
      match,
      before: best?.match === match ? best.before : (best?.score ?? 0),
    };
  const kept = { name, creature, potions: [...kinds.values()].slice(-MOST_POTIONS), bests };
  const others = everyShelf().filter((each) => each.name !== name);
  remember("shelves", [...others, kept].slice(-MOST_SHELVES));
}

/** The name goes too, so that nothing of this player is left on the device. */
export function forget(name: string): void {
  remember(
    "shelves",
    everyShelf().filter((each) => each.name !== name),
  );
  remember(
    "players",
    (recall("players") ?? []).filter((each) => each.name !== name),
  );
}
