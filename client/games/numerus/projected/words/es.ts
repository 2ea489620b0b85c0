import type { Translation } from "../../../../locales/messages";
import type { en } from "./en";

export const es: Translation<typeof en> = {
  "giant.title": "Numerus con cartas gigantes",
  "giant.add": { one: "¿Qué carta da {number}?", other: "¿Qué {count} cartas dan {number}?" },
  "giant.times": "¿Qué cartas, multiplicadas, dan {number}?",
  "giant.cards": "Una poción de {number}. Las cartas: {values}",
};
