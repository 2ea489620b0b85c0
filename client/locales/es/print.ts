export const print = {
  "print.title": "Imprime y juega",
  "print.game": "Juego",
  "print.with_rules": "Hoja de reglas",
  "print.with_cards": "Piezas para recortar",
  "print.save_ink": "Ahorrar tinta",
  "print.print": { one: "Imprimir {count} página", other: "Imprimir {count} páginas" },
  "print.advice":
    "Para papel A4 o carta, en color o en blanco y negro. Imprime por una cara, mejor en cartulina, para que los números no se transparenten.",
  "print.nothing": "Activa la hoja de reglas o las piezas.",
  "print.cut": "Hoja {sheet} de {sheets}. Recorta por las líneas de puntos.",
  "print.set_up.title": "Antes de empezar",
};
