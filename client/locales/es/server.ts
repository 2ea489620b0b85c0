export const server = {
  "teach.key.show": "Mostrar la clave",
  "teach.key.hide": "Ocultar la clave",
  "link.store_down":
    "El servidor no llega a sus partidas guardadas. Seguimos intentando. Avisa a quien lo administra.",
  "refusal.too_deep": "El servidor no pudo leer eso: tiene más de {most} niveles anidados.",
  "refusal.too_fast": "Fue mucho a la vez. Espera un momento y prueba otra vez.",
  "refusal.too_slow": "El envío tardó demasiado. Revisa el wifi y prueba otra vez.",
  "refusal.server_full": "El servidor está lleno ahora. Prueba en un minuto.",
  "refusal.too_many_tabs":
    "Esto está abierto en demasiados lugares: el máximo es {most}. Cierra uno y recarga.",
  "refusal.too_many_new_rooms": "Se abrieron muchas salas desde esta red. Prueba en un minuto.",
  "refusal.too_many_wrong_codes":
    "Se probaron muchos códigos equivocados en esta red. Prueba en un minuto.",
  "refusal.foreign_origin":
    "El servidor no conoce la dirección de esta página. Pide a quien lo administra que configure --public-url.",
  "refusal.operator_key_needed":
    "Para abrir aquí una partida o una clase hace falta la clave del servidor.",
  "refusal.wrong_operator_key": "Esa no es la clave de este servidor. Revísala y prueba otra vez.",
  "refusal.outdated": "El juego se actualizó. Recarga la página.",
  "key.title": "La clave, por favor",
  "key.why":
    "Quien administra este servidor puede darte su clave. Para entrar con un código no hace falta.",
  "key.label": "Clave del servidor",
  "key.go": "Desbloquear",
};
