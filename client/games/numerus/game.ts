import { night } from "../../art/Scene";
import { t } from "../../locales/words";
import { later } from "../../ui/loading/later";
import type { Game } from "../game";
import { fastPicture, practicePicture } from "./art/pictures";
import { kits } from "./decks/kits";
import { Ending } from "./Ending";
import { FairPlay } from "./FairPlay";
import { PlayerSettings, Settings } from "./lateFields";
import { lesson } from "./lesson";
import { quickStart } from "./quickStart";
import { en } from "./words/en";

export const numerus: Game<"numerus"> = {
  name: "numerus",
  words: {
    en,
    translations: {
      es: async () => (await import("./words/es")).es,
      ru: async () => (await import("./words/ru")).ru,
    },
    blanks: ({ pile }) => ({ card: `deck.card.${pile}`, pile: `deck.pile.${pile}` }),
  },
  scenery: night,
  modes: {
    "numerus-practice": {
      view: "PracticeView",
      Table: later(async () => (await import("./practice/Practice")).Practice),
      picture: practicePicture,
      loadGuide: async () => (await import("./guide/guide")).practiceGuide,
      needsTeaching: ({ turn, active, table }) =>
        turn > 0 && active === 0 && !table.shelves[0]?.potions.length,
    },
    "numerus-fast": {
      view: "FastView",
      Table: later(async () => (await import("./fast/Fast")).Fast),
      picture: fastPicture,
      loadGuide: async () => (await import("./guide/guide")).fastGuide,
    },
  },
  door: "numerus-practice",
  lobby: {
    Extras: FairPlay,
    Settings,
    PlayerSettings,
    aboutPlayer: (own) => t(`level.${own.numerus.level}.about`),
    quickStart,
  },
  teams: null,
  Ending,
  potionsOf: (game, seat) => ("table" in game && game.table.shelves[seat]?.potions) || [],
  lesson,
  loadBoardGames: async () => (await import("./projected/board")).boardGames,
  loadPrintKit: async () => (await import("./print/kit")).kit,
  kits,
};
