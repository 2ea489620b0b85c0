export const shelf = {
  "shelf.open": "Estante",
  "shelf.title": "Tus pociones",
  "shelf.empty": "Aún no hay pociones. Juega a Numerus y aquí estarán todas las que prepares.",
  "shelf.path": "El camino",
  "shelf.new": {
    one: "¡Una poción nueva para tu estante!",
    other: "¡{count} pociones nuevas para tu estante!",
  },
  "shelf.new_best": "¡Tu nuevo récord!",

  "potion.row": "Pociones",
};
