export const en = {
  "shelf.drink": "Drink {name}",
  "shelf.missing": "{name}, still to come",
  "shelf.everyday": "Brewed with cards",
  "shelf.rare": "Won on the path",
  "shelf.count": "{won} of {all}",
};

type English = typeof en;

declare module "../../locales/messages" {
  interface Messages extends English {}
}
