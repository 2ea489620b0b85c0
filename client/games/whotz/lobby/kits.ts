import { recall, remember } from "../../../net/memory";
import type { KeptKits } from "../../game";

/** Each fact is a kit of its own, so that two devices can add to the list at once. */
export const kits: KeptKits = {
  memory: "facts",
  kept: () => (recall("facts") ?? []).map((fact) => ({ type: "Family", facts: [fact] })),
  keep(all) {
    const facts = all.flatMap((kit) => (kit.type === "Family" ? kit.facts : []));
    const latest = new Map(facts.map((fact) => [fact.words.toLowerCase(), fact]));
    remember("facts", [...latest.values()]);
  },
};
