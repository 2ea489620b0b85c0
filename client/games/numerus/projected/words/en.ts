export const en = {
  "giant.title": "Numerus with giant cards",
  "giant.add": { one: "Which card makes {number}?", other: "Which {count} cards make {number}?" },
  "giant.times": "Which two cards multiply to {number}?",
  "giant.cards": "A potion of {number}. The cards: {values}",
};

type English = typeof en;

declare module "../../../../locales/messages" {
  interface Messages extends English {}
}
