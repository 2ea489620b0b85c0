import { type Answer, ask, post, roomPath } from "../../../net/api";
import { download } from "../../../net/files";
import { type Deck, LARGEST_DECK_FILE, type MakeDeck } from "../../../protocol";

/** One byte past the limit is enough for the server to refuse a huge file. */
export function uploadDeck(file: File): Promise<Answer<Deck>> {
  return ask("decks/upload", { method: "POST", body: file.slice(0, LARGEST_DECK_FILE + 1) });
}

export const makeDeck = (wish: MakeDeck) => post<Deck, MakeDeck>("decks/make", wish);
export const saveDeck = (code: string) => download(`${roomPath(code)}/deck`);
