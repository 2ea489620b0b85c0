import "./Stall.css";
import type { ComponentChildren } from "preact";
import type { Creature } from "../../../protocol";
import { Avatar } from "../../../ui/pieces/Avatar";
import { Name } from "../../../ui/pieces/Name";
import type { Size } from "../../../ui/size";
import { tintOf } from "../../../ui/tint";

interface Props {
  keeper: { seat: number; name: string; creature: Creature };
  size: Size;
  /** Those who stand at it. */
  customers?: ComponentChildren;
  /** The keys, or the tray. */
  board: ComponentChildren;
  /** Its slate needs all the room that there is. */
  helping?: boolean;
  onTouch?: () => void;
  children: ComponentChildren;
}

/** One child's counter: an awning in their colour, a slate with the order, and a board to work on. */
export function Stall({ keeper, size, customers, board, helping, onTouch, children }: Props) {
  const { width, height } = size;
  const keyPx = Math.max(48, Math.min(height * 0.125, width / 6));
  const tall = height - 2 * keyPx > width * 0.95;
  const style = { "--key": `${keyPx}px`, "--unit": `${Math.min(width, height * 1.2) / 100}px` };
  return (
    <section
      class="stall"
      aria-label={keeper.name}
      data-tint={tintOf(keeper.seat)}
      data-tall={tall || undefined}
      data-helping={helping || undefined}
      data-own-show
      style={style}
      onPointerDown={onTouch}
      onFocusIn={onTouch}
    >
      <div class="awning" />
      <p class="stall-name" key={keeper.seat} aria-hidden="true">
        <Avatar creature={keeper.creature} />
        <Name name={keeper.name} />
      </p>
      <div class="stall-front">
        {customers && <div class="customers">{customers}</div>}
        <div class="slate">{children}</div>
      </div>
      <div class="stall-board">{board}</div>
    </section>
  );
}
