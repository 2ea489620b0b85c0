import type { Kind, PictureName } from "../../../protocol";
import { age } from "./kinds/age";
import { animals } from "./kinds/animals";
import { body } from "./kinds/body";
import { collective } from "./kinds/collective";
import { games } from "./kinds/games";
import { geography } from "./kinds/geography";
import { measures } from "./kinds/measures";
import { money } from "./kinds/money";
import { music } from "./kinds/music";
import { shapes } from "./kinds/shapes";
import { sport } from "./kinds/sport";
import { stories } from "./kinds/stories";
import { time } from "./kinds/time";
import { vehicles } from "./kinds/vehicles";
import type { Drawing } from "./pen";

export const DRAWINGS_BY_KIND = {
  animals,
  body,
  vehicles,
  shapes,
  stories,
  music,
  games,
  sport,
  collective,
  age,
  money,
  time,
  measures,
  geography,
} satisfies Record<Kind, unknown>;

export const DRAWINGS: Record<PictureName, Drawing> = {
  ...age,
  ...animals,
  ...body,
  ...collective,
  ...games,
  ...geography,
  ...measures,
  ...money,
  ...music,
  ...shapes,
  ...sport,
  ...stories,
  ...time,
  ...vehicles,
};
