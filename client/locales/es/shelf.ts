export const shelf = {
  "shelf.open": "Estante",
  "shelf.title": "Tus pociones",
  "shelf.empty": "Aún no hay pociones. Juega a Numerus y aquí estarán todas las que prepares.",
  "shelf.private": "Los estantes solo se guardan en este dispositivo.",
  "shelf.forget": "Olvidar a {name}",
  "shelf.forget_sure": "Sí, vaciar este estante",
  "shelf.new_best": "¡Tu nuevo récord!",

  "potion.row": "Pociones",
};
