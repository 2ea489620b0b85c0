export const learning = {
  "learn.show": "Enséñame",
  "learn.rules": "Cómo se juega",
  "learn.tutorial": "Tutorial",
  "learn.progress": "Progreso",
  "learn.next": "Siguiente",
  "learn.finish": "¡A jugar!",
  "tutorial.done": "¡Lo lograste! Ya puedes jugar.",
  "rules.rulings": "Nuestras decisiones",
  "rules.rulings.about":
    "Las reglas impresas no aclaran estos casos, así que decidimos nosotros. El anfitrión puede cambiar muchos de los tiempos.",
  "rules.ruling": "Decisión",
  "rules.unofficial": "Esta es una versión no oficial, con nuestras palabras y nuestros dibujos.",

  "ruling.tie": "Si hay empate, la victoria se comparte.",
  "ruling.outage":
    "Una jugada que tu pantalla aceptó cuenta, aunque justo entonces falle el wifi o el servidor.",
  "ruling.missing_player":
    "Si falta alguien, el juego espera un poco y luego sigue. Su sitio se guarda.",
};
