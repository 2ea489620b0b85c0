import { Art } from "../../../art/Art";
import { PotionShapes } from "../../../art/brewing/potionCard";
import type { Potion } from "../../../protocol";

export function PotionCard({ potion }: { potion: Potion }) {
  return (
    <span class="print-potion">
      <Art width={100} height={130}>
        <PotionShapes potion={potion} recipe />
      </Art>
    </span>
  );
}
