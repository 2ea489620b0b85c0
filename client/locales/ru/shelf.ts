import type { Catalogue } from "../messages";

export const shelf = {
  "shelf.open": "Полка",
  "shelf.title": "Твоя полка с зельями",
  "shelf.empty": "Зелий пока нет. Играй в Numerus, и все твои зелья будут здесь.",
  "shelf.new_best": "Твой новый рекорд!",

  "potion.row": "Зелья",
} satisfies Catalogue;
