// The cards that pictures and tutorials are made of.
import type { Ingredient, Potion } from "../../protocol";

export const SEVEN: Potion = { number: 7, cards: 2, colour: "green", points: 1 };
export const EIGHT: Potion = { number: 8, cards: 3, colour: "purple", points: 2 };
export const FIVE: Potion = { number: 5, cards: 2, colour: "orange", points: 1 };
export const TEN: Potion = { number: 10, cards: 2, colour: "orange", points: 2 };

export const red = (value: number): Ingredient => ({ value, colour: "red" });
export const yellow = (value: number): Ingredient => ({ value, colour: "yellow" });
export const blue = (value: number): Ingredient => ({ value, colour: "blue" });
