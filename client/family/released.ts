// Reading the players, shelves and best scores that earlier releases kept in the browser, by name.
import { recall, remember } from "../net/memory";
import { type Creature, everyCreature, type Potion } from "../protocol";

interface OldPlayer {
  name: string;
  creature: Creature;
  potions?: Potion[];
  bests?: Record<string, { score: number }>;
}

declare module "../net/memory" {
  interface Memory {
    players: OldPlayer[];
    shelves: OldPlayer[];
    /** A game is its players and settings as JSON, then its room's code and its number there. */
    whotzBests: [game: string, score: number][];
  }
}

export const OLD_KEYS = ["players", "shelves", "whotzBests"] as const;

/** Only a class's table has dashes in its code. A school's tablet keeps no pupil's name. */
const AT_A_CLASS_TABLE = /-\d+-\d+\/\d+$/;

const familyBests = () =>
  (recall("whotzBests") ?? []).filter(([game]) => !AT_A_CLASS_TABLE.test(game));

export function forgetPupils(): void {
  if (recall("whotzBests")) remember("whotzBests", familyBests());
}

function oldTeams() {
  return familyBests().flatMap(([game, score]) => {
    try {
      const [players, whotz, slow] = JSON.parse(game.slice(0, game.lastIndexOf("]") + 1));
      const seats = (players as string[]).map((each) => each.split(/\/(?=[a-z]+$)/));
      const people = seats.flatMap(([name, bot]) => (bot === "null" ? [name as string] : []));
      const bots = seats.flatMap(([, bot]) => (bot === "null" ? [] : [bot]));
      return [{ people, bots, setup: { game: "whotz", whotz, slow }, score }];
    } catch {
      return [];
    }
  });
}

export function oldMemory() {
  const teams = oldTeams();
  const known = [...(recall("players") ?? []), ...(recall("shelves") ?? [])].filter(
    (each) => each.name && each.creature,
  );
  // A team that scored nothing left no shelf, and its best needs a record to go to.
  const strays = teams.flatMap(({ people }) =>
    people.some((name) => known.some((each) => each.name === name)) ? [] : people.slice(0, 1),
  );
  const everybody: OldPlayer[] = [
    ...known,
    ...Array.from(new Set(strays), (name) => ({ name, creature: everyCreature[0] })),
  ];
  const shelves = everybody.slice(0, 60).map(({ name, creature, potions, bests = {} }) => ({
    name,
    creature,
    potions,
    scores: Object.fromEntries(Object.entries(bests).map(([game, { score }]) => [game, score])),
  }));
  return { shelves, teams, read_aloud: recall("readAloud") ?? false };
}
