import type { Working } from "../../../protocol";

export const PAIR_OF_FOURS: Working = {
  facts: [
    { words: "dog-legs", value: 4 },
    { words: "car-wheels", value: 4 },
  ],
  steps: [{ left: 4, sign: "plus", right: 4, result: 8 }],
  in_pictures: true,
};
