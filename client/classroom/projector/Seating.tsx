import "./Seating.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TableFaces } from "../../protocol";
import { Avatar } from "../../ui/pieces/Avatar";
import { tintOf } from "../../ui/tint";
import { tableName } from "../wording";

const SIZES_REM = [1.3, 1.15, 1, 0.9, 0.8, 0.72, 0.64, 0.56, 0.48, 0.4];

/** Who sits where, as large as fits: nobody can scroll a projector. */
export function Seating({ tables }: { tables: readonly TableFaces[] }) {
  const box = useRef<HTMLDivElement>(null);
  const size = useRef(0);
  const seating = JSON.stringify(tables);

  useLayoutEffect(() => {
    const outer = box.current as HTMLDivElement;
    const list = outer.firstElementChild as HTMLElement;
    const fits = (index: number) => {
      list.style.fontSize = `${SIZES_REM[index]}rem`;
      return list.offsetHeight <= outer.clientHeight;
    };
    // Each try lays out every face, so it starts from the last size, and at most once a frame.
    const observer = new ResizeObserver(() => {
      while (size.current > 0 && fits(size.current - 1)) size.current -= 1;
      while (!fits(size.current) && size.current < SIZES_REM.length - 1) size.current += 1;
    });
    observer.observe(outer);
    return () => observer.disconnect();
  }, [seating]);

  return (
    <div class="seating" ref={box}>
      <ul>
        {tables.map(({ number, faces }) => (
          <li key={number} data-tint={tintOf(number - 1)}>
            <h2>{tableName(number)}</h2>
            <div>
              {faces.map((face) => (
                <span key={face.id} class="seating-face">
                  <Avatar creature={face.creature} />
                  <bdi>{face.name}</bdi>
                </span>
              ))}
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
