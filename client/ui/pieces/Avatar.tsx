import "./Avatar.css";
import { CreatureArt } from "../../art/creatures/CreatureArt";
import type { Creature, Hat } from "../../protocol";

/** As large as --avatar says. */
export function Avatar(props: { creature: Creature; hat?: Hat | null; beaming?: boolean }) {
  return (
    <span class="avatar">
      <CreatureArt {...props} />
    </span>
  );
}
