import type { Translation } from "../../../locales/messages";
import type { en } from "./en";

export const es: Translation<typeof en> = {
  "home.shop": "Tienda de pociones",
  "game.shop": "Tienda de pociones",
  "game.shop.about": "Atended juntos a vuestros clientes.",
  "shop.open": "Abrir la tienda",
  "shop.served": { one: "¡{count} cliente contento!", other: "¡{count} clientes contentos!" },
  "shop.checked": "¡Ya está!",
  "setting.minutes": "Duración",
  "setting.ticked": "Cuentas",
  "ending.cauldron_full": "El caldero está lleno.",
  "ending.race_run": "Se acabó la carrera.",
  "ending.check_done": "Esa era la última pregunta.",
  "merit.first_time": {
    one: "Acertó {count} pedido a la primera",
    other: "Acertó {count} pedidos a la primera",
  },
  "merit.kept_going": {
    one: "No se rindió con {count} pedido difícil",
    other: "No se rindió con {count} pedidos difíciles",
  },
  "merit.served": { one: "Atendió a {count} cliente", other: "Atendió a {count} clientes" },
  "merit.answered": { one: "Hizo {count} pregunta", other: "Hizo {count} preguntas" },
  "home.shop.about": "Atended juntos a vuestros clientes.",
  "shelf.best.shop": {
    one: "Tienda de pociones: {count} cliente",
    other: "Tienda de pociones: {count} clientes",
  },
  "class.activity.shop": "Tienda de pociones: {topic}",
  "teach.game.shop":
    "Todos a la vez. Cada cual atiende a sus clientes y la clase llena un mismo caldero.",
  "report.topic.shop": "«{topic}» en la tienda de pociones",
  "lesson.topic.shop-own-level": "Todos a la vez",
  "lesson.practises.shop-own-level": "Las cuatro operaciones, al nivel de cada cual.",
  "lesson.topic.shop-tables-check": "Ensayo de la prueba de las tablas",
  "lesson.practises.shop-tables-check":
    "25 productos de 6 segundos cada uno. Solo tú ves los resultados.",
};
