import { remember } from "../../../net/memory";
import type { Deck } from "../../../protocol";
import type { KeptKits } from "../../game";
import { keptDecks, namedApart } from "./keptDecks";

export const kits: KeptKits = {
  memory: "decks",
  kept: () => keptDecks().map((deck) => ({ type: "ChosenDeck", deck })),
  keep(all) {
    const decks: Deck[] = [];
    for (const kit of all) {
      if (kit.type !== "ChosenDeck" || typeof kit.deck !== "object") continue;
      const deck = namedApart(kit.deck, decks);
      if (decks.every(({ name }) => name !== deck.name)) decks.push(deck);
    }
    remember("decks", decks);
  },
};
