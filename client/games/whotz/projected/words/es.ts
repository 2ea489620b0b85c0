import type { Translation } from "../../../../locales/messages";
import type { en } from "./en";

export const es: Translation<typeof en> = {
  "giant.guess.title": "Whotz: la clase adivina",
  "giant.guess": "¿Cuánto da la pista?",
  "giant.describe.title": "Whotz: la clase describe",
  "giant.turn_round": "¿Quién se da la vuelta?",
  "giant.back_turned": "Alguien da la espalda a la pizarra y adivina con las pistas de los demás.",
  "giant.describe": "¡A describir el total, sin números!",
  "giant.no_numbers": "Valen patas, ruedas, dedos, días…",
  "giant.example": "Una pista posible:",
};
