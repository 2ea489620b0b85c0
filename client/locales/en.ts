import { family } from "./en/family";
import { learning } from "./en/learning";
import { print } from "./en/print";
import { refusals } from "./en/refusals";
import { rooms } from "./en/rooms";
import { server } from "./en/server";
import { settings } from "./en/settings";
import { shelf } from "./en/shelf";

export const en = {
  ...family,
  ...learning,
  ...print,
  ...refusals,
  ...rooms,
  ...server,
  ...settings,
  ...shelf,
};
