// The one place outside a game's folder that names it.
import { addWords } from "../locales/words";
import type { GameId, MatchView } from "../protocol";
import type { Game, GameName, Mode } from "./game";
import { numerus } from "./numerus/game";
import { shop } from "./shop/game";
import { whotz } from "./whotz/game";

/** In the order in which they are offered. A game that the server has and this lacks is a type error. */
const GAMES: { [Name in GameName]: Game<Name> } = { numerus, whotz, shop };

export type AnyGame = (typeof GAMES)[GameName];
export const everyGame: readonly AnyGame[] = Object.values(GAMES);

for (const { words } of everyGame) addWords(words);

const MODES = everyGame.flatMap((game) =>
  Object.entries<Mode>(game.modes).map(([id, mode]) => ({ id, game, mode })),
);
type Entry = (typeof MODES)[number];

const entryOf = (id: GameId) => MODES.find((each) => each.id === id) as Entry;
export const gameOf = (id: GameId): AnyGame => entryOf(id).game;
export const modeOf = (id: GameId): Mode => entryOf(id).mode;

export function playedIn(match: MatchView): Entry {
  return MODES.find(({ mode }) => mode.view === match.game.type) as Entry;
}

/** An old report may have a topic that no game offers any more. It counts as the first game's. */
export function gameOfTopic(topic: string): AnyGame {
  const game = everyGame.find(({ lesson }) => lesson.topics.some((each) => each === topic));
  return game ?? (everyGame[0] as AnyGame);
}
