// The decks that this browser has made or opened. None goes unless somebody says so.
import { recall, remember } from "../../../net/memory";
import { type Deck, LONGEST_DECK_NAME } from "../../../protocol";

declare module "../../../net/memory" {
  interface Memory {
    decks: Deck[];
  }
}

export const keptDecks = () => recall("decks") ?? [];

const allBut = (name: string) => keptDecks().filter((each) => each.name !== name);

/** In the place of any with its name. */
export function keepDeck(deck: Deck): void {
  remember("decks", [...allBut(deck.name), deck]);
}

export function forgetDeck(name: string): void {
  remember("decks", allBut(name));
}

/** In no order, since saving a deck as a file gathers the copies of a card. */
function cardsOf({ potions, ingredients }: Deck): string {
  return String([...potions, ...ingredients].map((card) => JSON.stringify(card)).sort());
}

/** Whether a different deck has its name. */
export function clashes(deck: Deck, others: readonly Deck[]): boolean {
  return others.some((each) => each.name === deck.name && cardsOf(each) !== cardsOf(deck));
}

/** With a number after its name, if it needs one to be told from the others. */
export function namedApart(deck: Deck, others: readonly Deck[]): Deck {
  let named = deck;
  for (let number = 2; clashes(named, others); number++) {
    const ending = ` ${number}`;
    const start = Array.from(deck.name).slice(0, LONGEST_DECK_NAME - ending.length);
    named = { ...deck, name: start.join("").trimEnd() + ending };
  }
  return named;
}
