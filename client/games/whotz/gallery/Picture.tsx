import "./Picture.css";
import "./words/add";
import { useEffect, useState } from "preact/hooks";
import { Art } from "../../../art/Art";
import { t } from "../../../locales/words";
import type { PictureName } from "../../../protocol";
import { Button } from "../../../ui/controls/Button";
import { playCount } from "../../../ui/device/sound";
import { DRAWINGS } from "./drawings";
import { INK } from "./pen";

/** Slow enough for a child to say each number. A picture of many parts goes faster. */
const PART_MS = 550;
const LONGEST_COUNT_MS = 12 * PART_MS;

export const pictureName = (name: PictureName) => t(`picture.${name}`);

/** While it is being counted, the parts after the first `counted` wait in the shade. */
export function Picture({ name, counted }: { name: PictureName; counted?: number }) {
  const { behind, parts, before } = DRAWINGS[name];
  const stateOf = (place: number) => {
    if (!counted) return undefined;
    return place === counted ? "now" : place < counted ? "done" : "waiting";
  };
  return (
    <Art width={100} height={100} class="picture">
      <g stroke="#7d72a8" stroke-width="1.6">
        {behind}
        <g stroke={INK} stroke-width="2">
          {parts.map((part, place) => (
            <g key={place} class="picture-part" data-count={stateOf(place + 1)}>
              {part}
            </g>
          ))}
        </g>
        {before}
      </g>
    </Art>
  );
}

/** A tap lights its parts one by one, each with a note. The child says the numbers. */
export function CountingPicture(props: {
  name: PictureName;
  class?: string;
  onPress?: () => void;
}) {
  const { name } = props;
  const [count, setCount] = useState<{ name: PictureName; at: number }>();
  const counted = count?.name === name ? count.at : 0;
  const { length } = DRAWINGS[name].parts;
  useEffect(() => {
    if (!counted) return;
    playCount(counted);
    const next = () => setCount({ name, at: counted < length ? counted + 1 : 0 });
    const timer = setTimeout(next, Math.min(PART_MS, LONGEST_COUNT_MS / length));
    return () => clearTimeout(timer);
  }, [count, name]);
  return (
    <Button
      tone="bare"
      class={`counting-picture ${props.class ?? ""}`}
      // Whoever cannot see the parts hears them counted, and can read the total again.
      label={
        count?.name === name ? `${pictureName(name)}: ${counted || length}` : pictureName(name)
      }
      onPress={() => {
        setCount({ name, at: 1 });
        props.onPress?.();
      }}
    >
      <Picture name={name} counted={counted} />
    </Button>
  );
}
