import type { Translation } from "../../locales/messages";
import type { en } from "./en";

export const es: Translation<typeof en> = {
  "grown.gate": "Esta página es para adultos. Escribe estos números con cifras:",
  "grown.digits": "cero uno dos tres cuatro cinco seis siete ocho nueve",
  "grown.nobody":
    "Aún no ha jugado nadie en este dispositivo. Cuando alguien juegue, aquí verás lo que sabe.",

  "grown.days_played": "Días de juego",
  "grown.minutes_played": "Minutos en total",
  "grown.facts_known": "Cuentas sabidas",
  "grown.days": "Minutos en las dos últimas semanas",
  "grown.answers": "Aciertos: {right} de {count}.",
  "grown.no_answers": "No hay respuestas en estas dos semanas.",
  "grown.trend": "Cuentas sabidas, semana a semana",
  "grown.trend.early": "La evolución se verá tras la primera semana.",
  "grown.trend.up": "Sabe {count} más que al principio del gráfico.",
  "grown.trend.level":
    "No sabe más cuentas que al principio del gráfico. Una cuenta se da por sabida tras tres aciertos seguidos.",
  "grown.facts": "Cuenta por cuenta",
  "grown.noticed": "Lo que hemos visto: {need}",
  "grown.together": "Algo para hacer juntos",
  "grown.together.missed": "Esta se le resiste.",
  "grown.together.next": "Esta es de su medida por ahora.",
  "pastime.spoons":
    "Poned la mesa con cucharas y tenedores: {a} en un montón y {b} en el otro. Pregunta cuántos hay en total, contando desde el montón mayor. Luego cambia los montones de sitio y vuelve a preguntar.",
  "pastime.hidden_in_hand":
    "Contad {total} macarrones. Esconde algunos en el puño y deja {a} a la vista. Pregunta cuántos están escondidos. Luego cambiad los papeles.",
  "pastime.snack":
    "Pon uvas o pasas en un plato, {a} en total. Pregunta cuántas quedarán después de comer {b}. Luego comedlas y comprobadlo.",
  "pastime.coins":
    "Jugad a las tiendas con monedas. Algo cuesta {part} y se paga con {whole}. Contad juntos el cambio, primero de diez en diez.",
  "pastime.rows":
    "Colocad botones o piezas en un bloque, {a} a lo ancho y {b} a lo alto. Pregunta cuántos hay sin contarlos uno a uno. Luego girad el bloque: ¿sigue habiendo {total}?",
  "pastime.sharing":
    "Contad macarrones, {a} en total, y sacad vasos, {b} en total. Pregunta cuántos tocan a cada vaso. Luego repartidlos y comprobadlo.",

  "grown.print": "Imprimir esta página",
  "grown.practise": "Practicar esta semana",
  "grown.practise.about":
    "Durante siete días, la tienda y el camino se ceñirán a lo que marques. Si no marcas nada, eligen por su cuenta.",
  "grown.practise.until": "Hasta el {day}: {sets}",
  "grown.edit": "Renombrar, unir o borrar",
  "grown.is_grown_up": "Persona adulta: no sale en la página de inicio",
  "grown.age": "Edad",
  "grown.age.unknown": "Sin indicar",
  "grown.save": "Guardar",
  "grown.merge.with": "Es la misma persona que",
  "grown.merge.nobody": "Nadie más",
  "grown.merge": "Unir ambos en {name}",
  "grown.merge.sure": "Sí, unirlos para siempre",
  "grown.delete": "Borrar a {name}",
  "grown.delete.sure": "Sí, borrar todos sus datos",

  "grown.keep": "Conserva los datos de tu familia",
  "grown.keep.site":
    "Los datos solo están en este navegador. Guarda el archivo de vez en cuando: lo recupera todo, aquí o en cualquier otro dispositivo.",
  "grown.key.about":
    "Haz una foto de esta clave y no la compartas. Si este navegador os olvida, o cambia la dirección del juego, lo recupera todo.",
  "grown.key.change": "¿Dispositivo perdido? Cambiar la clave",
  "grown.key.change.sure": "Sí, dejar fuera a los demás dispositivos",
  "grown.key.changed":
    "La clave de arriba es nueva: haz otra foto. Vuelve a enlazar tus otros dispositivos.",
  "grown.back": "¿Ya habíais jugado aquí?",
  "grown.back.about":
    "Los datos de tu familia siguen en el ordenador que sirve el juego. Búscalos con tu clave o con un código de otro de tus dispositivos.",
  "grown.file.save": "Guardar el archivo familiar",
  "grown.file.saved": "El archivo está en tus descargas.",
  "grown.file.open": "Abrir un archivo familiar",
  "grown.file.opened":
    "Archivo abierto. Lo que tus hijos han ganado desde que se guardó sigue aquí.",
  "grown.pair": "Enlazar otro dispositivo",
  "grown.pair.code": "Código de enlace",
  "grown.pair.about":
    "En el otro dispositivo, el código se escribe en Adultos, Buscar a mi familia. Sirve una vez, durante {minutes} minutos.",
  "grown.find": "Buscar a mi familia",
  "grown.find.label": "Tu clave o un código de enlace",
  "grown.find.sharing": "Esa familia también verá a quienes juegan aquí: {names}.",
  "grown.find.go": "Buscar",
  "grown.find.borrow": "Este dispositivo es prestado",
  "grown.find.done": "Tu familia ya está en este dispositivo.",
  "grown.find.lost":
    "¿No tienes la clave? Quien sirve el juego puede darte un código. En su ordenador, se empieza con:",
  "grown.leave": "Quitar la familia de este dispositivo",
  "grown.leave.sure": "Sí, tengo la clave",
  "grown.leave.done": "Este dispositivo ha olvidado a tu familia. Tu clave aún la encuentra.",
  "grown.erase": "Borrar toda la familia",
  "grown.erase.sure": "Sí, borrar todos los datos",
  "grown.erase.done": "Se ha borrado todo.",
};
