import type { Operation } from "../../protocol";

export const SIGNS: Record<Operation, string> = { add: "+", multiply: "×" };
