import { night } from "../../art/Scene";
import { t } from "../../locales/words";
import { later } from "../../ui/loading/later";
import type { Game } from "../game";
import { PlayerSettings, Settings } from "./lateFields";
import { lesson } from "./lesson";
import { picture } from "./picture";
import { quickStart } from "./quickStart";
import { en } from "./words/en";

const nothing = () => null;

export const shop: Game<"shop"> = {
  name: "shop",
  words: {
    en,
    translations: {
      es: async () => (await import("./words/es")).es,
      ru: async () => (await import("./words/ru")).ru,
    },
  },
  scenery: night,
  modes: {
    shop: {
      view: "ShopView",
      Table: later(async () => (await import("./table/Shop")).Shop),
      picture,
      loadGuide: async () => (await import("./guide/guide")).guide,
    },
  },
  door: null,
  lobby: {
    Extras: nothing,
    Settings,
    PlayerSettings,
    aboutPlayer: nothing,
    quickStart,
  },
  teams: null,
  together: (count, ending) =>
    t(ending === "check_done" ? "shop.checked" : "shop.served", { count }),
  Ending: later(async () => (await import("./table/Closing")).Closing, nothing),
  potionsOf: null,
  lesson,
  loadBoardGames: async () => (await import("./projected/board")).boardGames,
  loadPrintKit: null,
};
