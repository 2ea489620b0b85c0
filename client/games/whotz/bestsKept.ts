import { recall, remember } from "../../net/memory";

declare module "../../net/memory" {
  interface Memory {
    /** A game is its players and settings, then its room's code and its number there. */
    whotzBests: [game: string, score: number][];
  }
}

/** Only a class's table has dashes in its code. */
const AT_A_CLASS_TABLE = /-\d+-\d+\/\d+$/;

/** A school's tablet keeps no pupil's name, but earlier versions left some among the bests. */
export function forgetPupilsBests(): void {
  const scores = recall("whotzBests") ?? [];
  const families = scores.filter(([game]) => !AT_A_CLASS_TABLE.test(game));
  if (families.length < scores.length) remember("whotzBests", families);
}
