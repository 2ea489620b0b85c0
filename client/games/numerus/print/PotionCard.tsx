import { PotionFace } from "../../../art/brewing/CardFace";
import type { Potion } from "../../../protocol";

export function PotionCard({ potion }: { potion: Potion }) {
  return (
    <span class="print-potion">
      <PotionFace potion={potion} recipe />
    </span>
  );
}
