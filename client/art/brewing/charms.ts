// What floats in a potion. Each is centred on the origin, with a radius of 10.
import { everyPotionColour, type Potion, type RarePotion } from "../../protocol";

export const EVERYDAY_SIGNS = {
  moon: "M7 5A8 8 0 0 1-1-9 9.5 9.5 0 1 0 9 3z",
  heart: "M0 9C-14 0-8-12 0-5 8-12 14 0 0 9z",
  fish: "M-10 0Q-3-10 5-2l5-4v12L5 2Q-3 10-10 0zM-5-2.5a1.2 1.2 0 1 0 .1 0z",
  bolt: "M3-10L-7 2h6l-2 8L7-3H1z",
  cloud: "M-6 6a4.5 4.5 0 0 1 0-9A6 6 0 0 1 5-3a4.5 4.5 0 0 1 1 9z",
  mushroom: "M-10 1a10 10 0 0 1 20 0H3l1 8h-8l1-8zM-4-5a1.6 1.6 0 1 0 .1 0zM3-6a2 2 0 1 0 .1 0z",
  ghost: "M-8 9V-1a8 8 0 0 1 16 0V9L4 6 0 9-4 6zM-3-4a1.5 2 0 1 0 .1 0zM3-4a1.5 2 0 1 0 .1 0z",
  song: "M-4-7L8-10V4a3.5 3 0 1 1-2-2.7V-5l-8 2V7a3.5 3 0 1 1-2-2.7z",
  crown: "M-8 7l-2-13 6 5 4-8 4 8 6-5-2 13z",
  wings: "M0-2C6-14 15-5 6 1 12 8 3 12 0 4-3 12-12 8-6 1-15-5-6-14 0-2z",
  flame: "M0 10C-10 9-9-1-4-4q0 4 2 4Q-3-6 2-10 2-5 6-1 10 8 0 10z",
  giggle:
    "M0-9.5a9.5 9.5 0 1 0 .1 0zM-6 1a6 6 0 0 0 12 0zM-3.5-5a1.5 1.8 0 1 0 .1 0zM3.5-5a1.5 1.8 0 1 0 .1 0z",
};

type Everyday = keyof typeof EVERYDAY_SIGNS;

/** A kind of potion: one that cards brew, or one of the path's. */
export type Charm = Everyday | RarePotion;

/** The same potion always has the same charm, on every device. */
export function charmOf({ number, cards, colour }: Potion): Everyday {
  const all = Object.keys(EVERYDAY_SIGNS) as Everyday[];
  return all[(number + cards * 5 + everyPotionColour.indexOf(colour) * 4) % all.length] as Everyday;
}
