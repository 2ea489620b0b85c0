import { later } from "../../ui/loading/later";
import type { Game } from "../game";
import { garden, picture } from "./art/pictures";
import { Ending } from "./Ending";
import { lesson } from "./lesson";
import { PlayerSettings, Settings, TeamsField } from "./lobby/fields";
import { kits } from "./lobby/kits";
import { quickStart } from "./lobby/Together";
import { teams } from "./teams";
import { en } from "./words/en";

export const whotz: Game<"whotz"> = {
  name: "whotz",
  words: {
    en,
    translations: {
      es: async () => (await import("./words/es")).es,
      ru: async () => (await import("./words/ru")).ru,
    },
  },
  scenery: garden,
  modes: {
    whotz: {
      view: "WhotzView",
      Table: later(async () => (await import("./Whotz")).Whotz),
      picture,
      loadGuide: async () => (await import("./guide/guide")).guide,
    },
  },
  door: "whotz",
  lobby: {
    Extras: TeamsField,
    Settings,
    PlayerSettings,
    aboutPlayer: () => null,
    quickStart,
  },
  teams,
  Ending,
  potionsOf: null,
  lesson,
  loadBoardGames: async () => (await import("./projected/board")).boardGames,
  loadPrintKit: async () => (await import("./print/kit")).kit,
  kits,
};
