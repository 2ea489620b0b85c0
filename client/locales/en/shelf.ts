export const shelf = {
  "shelf.open": "Shelf",
  "shelf.title": "Your potion shelf",
  "shelf.empty": "No potions yet. Play Numerus, and every potion that you brew will be here.",
  "shelf.private": "Shelves are kept only on this device.",
  "shelf.forget": "Forget {name}",
  "shelf.forget_sure": "Yes, empty this shelf",
  "shelf.new_best": "Your best yet!",

  "potion.row": "Potions",
};
