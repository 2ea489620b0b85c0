import { Art } from "../../../art/Art";
import type { Potion } from "../../../protocol";
import { PotionShapes } from "../art/potionCard";

export function PotionCard({ potion }: { potion: Potion }) {
  return (
    <span class="print-potion">
      <Art width={100} height={130}>
        <PotionShapes potion={potion} />
      </Art>
    </span>
  );
}
