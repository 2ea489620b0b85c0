export const shelf = {
  "shelf.open": "Shelf",
  "shelf.title": "Your potion shelf",
  "shelf.empty": "No potions yet. Play Numerus, and every potion that you brew will be here.",
  "shelf.path": "The path",
  "shelf.new": {
    one: "A new potion for your shelf!",
    other: "{count} new potions for your shelf!",
  },
  "shelf.new_best": "Your best yet!",

  "potion.row": "Potions",
};
