import "./Avatar.css";
import { CreatureArt } from "../../art/CreatureArt";
import type { Creature } from "../../protocol";

/** As large as --avatar says. */
export function Avatar(props: { creature: Creature; beaming?: boolean }) {
  return (
    <span class="avatar">
      <CreatureArt {...props} />
    </span>
  );
}
