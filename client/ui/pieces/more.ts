import "./more.css";
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** Less than this is only padding. */
const SLACK_PX = 12;

/** Marks a box that has more to scroll to, for a touch screen shows no scroll bar. */
export function useMoreSign(ref: RefObject<HTMLElement | null>, contents: unknown): void {
  useEffect(() => {
    const box = ref.current;
    if (!box) return;
    const mark = () => {
      const below = box.scrollHeight - box.clientHeight - box.scrollTop;
      const beside = box.scrollWidth - box.clientWidth - box.scrollLeft;
      box.dataset.more = below > SLACK_PX ? "below" : beside > SLACK_PX ? "beside" : "";
    };
    const observer = new ResizeObserver(mark);
    for (const each of [box, ...Array.from(box.children)]) observer.observe(each);
    box.addEventListener("scroll", mark);
    return () => {
      observer.disconnect();
      box.removeEventListener("scroll", mark);
    };
  }, [contents]);
}
