import type { Catalogue } from "../messages";

export const shelf = {
  "shelf.open": "Полка",
  "shelf.title": "Твоя полка с зельями",
  "shelf.empty": "Зелий пока нет. Играй в Numerus, и все твои зелья будут здесь.",
  "shelf.private": "Полки хранятся только на этом устройстве.",
  "shelf.forget": "{name}: забыть полку",
  "shelf.forget_sure": "Да, очистить полку",
  "shelf.new_best": "Твой новый рекорд!",

  "charm.moon": "Лунное молоко",
  "charm.heart": "Сироп объятий",
  "charm.fish": "Чай русалки",
  "charm.bolt": "Гром-шипучка",
  "charm.cloud": "Облачный сок",
  "charm.mushroom": "Суп лесовичка",
  "charm.ghost": "Бу-бульон",
  "charm.song": "Поющий лимонад",
  "charm.crown": "Царский кисель",
  "charm.wings": "Капли-порхалки",
  "charm.flame": "Чих дракона",
  "charm.giggle": "Морс-хохотун",
  "potion.row": "Зелья",
} satisfies Catalogue;
