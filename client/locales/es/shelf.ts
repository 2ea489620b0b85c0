export const shelf = {
  "shelf.open": "Estante",
  "shelf.title": "Tus pociones",
  "shelf.empty": "Aún no hay pociones. Juega a Numerus y aquí estarán todas las que prepares.",
  "shelf.new_best": "¡Tu nuevo récord!",

  "potion.row": "Pociones",
};
