import "./ChildChip.css";
import { Icon, type IconName } from "../../../art/Icon";
import { t } from "../../../locales/words";
import type { Child, Standing } from "../../../protocol";
import { Avatar } from "../../../ui/pieces/Avatar";

export const DRAGGED_CHILD = "application/x-numberplay-child";

const MARKS: Partial<Record<Standing, IconName>> = {
  dropped: "moon",
  waiting: "plus",
  idle: "clock",
  struggling: "help",
};

interface Props {
  child: Child;
  standing: Standing;
  awaited?: boolean;
  onPress: () => void;
}

/** Pressed, it opens the child's sheet. With a mouse it can also be dragged to a table. */
export function ChildChip({ child, standing, awaited, onPress }: Props) {
  const mark = MARKS[standing];
  return (
    <button
      type="button"
      class="chip"
      data-standing={standing}
      data-awaited={awaited || undefined}
      aria-label={standing === "fine" ? undefined : t(`teach.${standing}`, { name: child.name })}
      draggable
      onDragStart={(event) => event.dataTransfer?.setData(DRAGGED_CHILD, String(child.id))}
      onClick={onPress}
    >
      <Avatar creature={child.creature} />
      <bdi>{child.name}</bdi>
      {mark && <Icon name={mark} />}
    </button>
  );
}
