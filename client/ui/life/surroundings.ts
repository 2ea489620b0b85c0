import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Charm } from "../../art/brewing/charms";
import type { Creature } from "../../protocol";

/** Where a game is played. Each place on the path has its own. */
export interface Surroundings {
  customers: readonly Creature[];
  /** The kinds of potion that customers order. */
  charms: readonly Charm[];
  /** In place of the buttons under the results. */
  onward?: ComponentChildren;
  /** Somebody is playing this game for the first time, so the hand points without waiting. */
  untaught?: boolean;
  /** One more thing for the menu. */
  menu?: ComponentChildren;
}

export const SurroundingsContext = createContext<Surroundings>({
  customers: ["mouse", "pig", "hedgehog", "sheep", "tiger", "koala", "bat", "elephant", "chick"],
  charms: [
    "flame",
    "cloud",
    "giggle",
    "wings",
    "bolt",
    "fish",
    "ghost",
    "song",
    "heart",
    "mushroom",
    "moon",
    "crown",
  ],
});

export const useSurroundings = () => useContext(SurroundingsContext);
