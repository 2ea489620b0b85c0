import { classes } from "./en/classes";
import { learning } from "./en/learning";
import { print } from "./en/print";
import { refusals } from "./en/refusals";
import { reports } from "./en/reports";
import { rooms } from "./en/rooms";
import { rosters } from "./en/rosters";
import { server } from "./en/server";
import { settings } from "./en/settings";
import { shelf } from "./en/shelf";

export const en = {
  ...classes,
  ...learning,
  ...print,
  ...refusals,
  ...reports,
  ...rooms,
  ...rosters,
  ...server,
  ...settings,
  ...shelf,
};
