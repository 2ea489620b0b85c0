import "./Name.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { useSize } from "../size";

/** A short last word such as an initial, or else the last two letters with their accents. */
const ENDING = /\s(\P{M}\p{M}*){1,3}$|(\P{M}\p{M}*){2}$/u;

/** A name on one line. One that is too long keeps its end, which is where namesakes differ. */
export function Name({ name }: { name: string }) {
  const [box, { width }] = useSize<HTMLElement>();
  const [cut, setCut] = useState(false);
  useLayoutEffect(
    () => setCut((box.current?.firstElementChild?.scrollWidth ?? 0) > width + 1),
    [name, width],
  );
  const ending = ENDING.exec(name)?.[0].trim() ?? "";
  return (
    <bdi
      ref={box}
      class="whole-name"
      translate={false}
      title={cut ? name : undefined}
      style={{ "--letters": cut ? ending.length : 0 }}
    >
      <span class="clipped">{name}</span>
      {cut && <i aria-hidden="true" data-ending={ending} />}
    </bdi>
  );
}
