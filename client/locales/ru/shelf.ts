import type { Catalogue } from "../messages";

export const shelf = {
  "shelf.open": "Полка",
  "shelf.title": "Твоя полка с зельями",
  "shelf.empty": "Зелий пока нет. Играй в Numerus, и все твои зелья будут здесь.",
  "shelf.private": "Полки хранятся только на этом устройстве.",
  "shelf.forget": "{name}: забыть полку",
  "shelf.forget_sure": "Да, очистить полку",
  "shelf.new_best": "Твой новый рекорд!",

  "potion.row": "Зелья",
} satisfies Catalogue;
