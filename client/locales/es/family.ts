export const family = {
  "age.ask": "¿Cuántos años tienes?",
  "age.years": { one: "{count} año", other: "{count} años" },

  "family.children": "Quién juega aquí",
  "family.play_as": "Jugar como {name}",
  "family.first": "¡A jugar!",
  "family.new": "Alguien más",
  "family.other_creature": "Otra criatura",
  "family.grown_ups": "Adultos",
  "home.board": "Solo proyector",

  "refusal.unknown_family":
    "Ninguna familia tiene esa clave. Un código de enlace sirve una vez y caduca pronto.",
  "refusal.family_key_changed": "Esa familia ha cambiado su clave. Pide un código de enlace.",
  "refusal.family_unreadable":
    "Los datos de esta familia están dañados. Restaura la copia del servidor.",
  "refusal.family_full": "Una familia puede tener hasta {most} jugadores.",
  "refusal.not_in_family": "Ese jugador se ha borrado.",
  "refusal.too_much_kept": "Esta familia no tiene sitio para más. Borra antes una baraja.",
  "refusal.family_file_too_large":
    "Ese archivo es demasiado grande. El de una familia ocupa menos de {most} MB.",
  "refusal.family_file_foreign": "Ese no es un archivo de familia de numberplay.",
  "refusal.family_file_damaged":
    "Ese archivo está dañado o se ha editado ({place}), así que no ha cambiado nada.",
  "refusal.family_file_newer": "Ese archivo es de un numberplay más nuevo. Actualiza para abrirlo.",
};
