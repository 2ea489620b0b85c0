import { LOOK_ALIKES } from "../protocol";

/** A code or a key as it was meant: no case, no spaces, and our letters for their look-alikes. */
export function readCode(typed: string): string {
  const plain = typed.normalize("NFKC").toUpperCase();
  const ours: Record<string, string> = LOOK_ALIKES;
  return Array.from(plain.replace(/[^\p{L}\p{N}]/gu, ""), (each) => ours[each] ?? each).join("");
}
