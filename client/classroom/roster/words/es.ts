import type { Translation } from "../../../locales/messages";
import type { en } from "./en";

export const es: Translation<typeof en> = {
  "roster.paste": "Pega o escribe los nombres de los alumnos",
  "roster.paste_hint": "De una hoja de cálculo, un documento o un correo: vale cualquier formato.",
  "roster.upload": "Subir una lista de clase",
  "roster.upload_hint": "CSV, Excel u OpenDocument. Solo se guardan los nombres.",
  "roster.reading": "Leyendo la lista…",
  "roster.found": {
    one: "{count} nombre. Tócalo para cambiarlo.",
    other: "{count} nombres. Toca uno para cambiarlo.",
  },
  "roster.found_in": {
    one: "{count} nombre de {file}. Tócalo para cambiarlo.",
    other: "{count} nombres de {file}. Toca uno para cambiarlo.",
  },
  "roster.which_column": "Los nombres podrían estar en más de una columna. Elige una.",
  "roster.column": "Columna {number}",
  "roster.examples": "{names}…",
  "roster.sheet": "Hoja",
  "roster.surname_first": "En esta lista los apellidos van primero",
  "roster.name": "Nombre {number}",
  "roster.remove": "Quitar a {name}",
  "roster.remove_empty": "Quitar el nombre {number}",
  "roster.add": "Añadir un nombre",
  "roster.twice":
    "El nombre {name} está dos veces. Añade una letra para que cada cual encuentre el suyo.",
  "roster.use": { one: "Usar este nombre", other: "Usar estos {count} nombres" },
  "roster.adding":
    "Escribe el nombre de quien llega, o trae una lista más reciente de toda la clase.",
  "roster.all_left_out": "Se han omitido todas las filas. Recupera las que sean de alumnos.",
  "roster.rows_left_out": { one: "Se omitió {count} fila.", other: "Se omitieron {count} filas." },
  "roster.left_out": "Filas omitidas",
  "roster.row": "Fila {rows}",
  "roster.rows": "Filas {rows}",
  "roster.why.heading": "Un encabezado o un título",
  "roster.why.not_a_name": "Sin nombre de alumno",
  "roster.why.adult": "Una persona adulta",
  "roster.why.other_role": "No figura como alumno",
  "roster.why.left_school": "Ha dejado la escuela",
  "roster.why.repeat": "Ya está en la lista",
  "roster.put_back": "Recuperar",
  "roster.put_back_name": "Recuperar: {name}",
  "roster.new": "Nuevos: {count}",
  "roster.known": "Ya están en la clase: {count}",
  "roster.known.about": "Si la lista se refiere a otra persona, toca el nombre para añadirla.",
  "roster.listed_as": "Figura como {name}",
  "roster.gone": "No están en esta lista: {count}",
  "roster.gone.about": "Siguen en la clase, con sus resultados, hasta que los borres.",
  "roster.unlisted": "No figura",
  "roster.ask": "¿{name} ya está en la clase?",
  "roster.same": "Sí, es {name}",
  "roster.another": "No, es otra persona",
  "roster.answer": "Primero indica quién está ya en la clase.",
  "roster.nobody_new": "No hay nadie nuevo. Listo",

  "merge.title": "Unir dos fichas",
  "merge.about":
    "Si alguien está dos veces en la clase, los informes pueden contar ambas fichas como una. La ficha que conserves pone el nombre, la criatura y las ayudas. No se puede deshacer.",
  "merge.choose": "Elige…",
  "merge.kept": "Conservar",
  "merge.other": "Sumar los resultados de",
  "merge.go": "Unir",
  "merge.sure": "Sí, {other} es {kept}",

  "refusal.roster_wrong_seal":
    "El servidor no pudo abrir la lista cifrada. Pégala o súbela otra vez.",
  "refusal.roster_too_large":
    "Una lista puede ocupar hasta {most} MB. Exporta una sola clase o pega los nombres.",
  "refusal.roster_unpacks_too_large":
    "Descomprimido, este archivo supera los {most} MB. Exporta una sola clase o pega los nombres.",
  "refusal.roster_too_many_cells":
    "Esta lista tiene más de {rows} filas o {cells} celdas. Copia solo los nombres y pégalos.",
  "refusal.roster_too_many_names":
    "Esta lista tiene más de {most} nombres. Exporta una sola clase o pega sus nombres.",
  "refusal.roster_not_a_list":
    "Este archivo no es texto ni una hoja de cálculo. Ábrelo, copia los nombres y pégalos.",
  "refusal.roster_damaged":
    "Esta hoja de cálculo está dañada. Expórtala otra vez o pega los nombres.",
  "refusal.roster_locked":
    "Esta hoja de cálculo tiene contraseña. Ábrela, copia los nombres y pégalos.",
  "refusal.roster_lost_letters":
    "Al guardar este archivo se perdieron letras de los nombres. Guárdalo como «CSV UTF-8» o pega los nombres.",
  "refusal.roster_no_names": "No se encontraron nombres. Prueba con un nombre en cada línea.",
  "refusal.roster_no_such_column": "La columna {column} no tiene nombres.",
  "refusal.roster_no_such_sheet": "La hoja {sheet} no tiene nombres.",
};
