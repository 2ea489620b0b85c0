// Model-translated. It says "tú", never "vosotros" or "ustedes", and gives no named child a gender.
// brew preparar · turn over destapar · call pedir · deck baraja · pile montón · hint ayuda
// bug insecto · clue pista · foul falta · strike anular · room sala · host anfitrión
// a game played partida · lesson sesión · key clave · number fact operación · family fact dato

import type { en } from "./en";
import { family } from "./es/family";
import { learning } from "./es/learning";
import { print } from "./es/print";
import { refusals } from "./es/refusals";
import { rooms } from "./es/rooms";
import { server } from "./es/server";
import { settings } from "./es/settings";
import { shelf } from "./es/shelf";
import type { Translation } from "./messages";

export const es: Translation<typeof en> = {
  ...family,
  ...learning,
  ...print,
  ...refusals,
  ...rooms,
  ...server,
  ...settings,
  ...shelf,
};
