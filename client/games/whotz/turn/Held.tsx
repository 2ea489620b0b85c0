import { t } from "../../../locales/words";
import type { Peek } from "../../../protocol";
import { range } from "../../../range";
import { type Size, useSize } from "../../../ui/size";
import { HiddenBug } from "../art/Bug";
import { Bugs } from "../Bugs";
import { SIGNS } from "../signs";
import type { TurnProps } from "./props";

/** Widths, in bugs. */
const [WITH_SIGN, EQUALS, DIGIT] = [1.36, 0.75, 0.36];

/** The largest bugs that fit, in one row or in more. */
function bugPx({ width, height }: Size, count: number, digits: number): number {
  const total = digits && EQUALS + digits * DIGIT;
  const sizes = range(1, count).flatMap((inRow) => {
    const rows = Math.ceil(count / inRow);
    const [full, last] = [inRow * WITH_SIGN, (count - (rows - 1) * inRow) * WITH_SIGN];
    return [
      Math.min(width / Math.max(full, last + total), height / rows / 1.05),
      Math.min(width / Math.max(full, total), height / (rows + 1) / 1.05),
    ];
  });
  return Math.floor(Math.max(...sizes));
}

/** The bugs in hand and their total, or for those who may not see them, the leaves that hide them. */
export function Held({ game, hand, peek }: TurnProps & { peek: Peek | null }) {
  const [box, size] = useSize<HTMLDivElement>();
  const answer = peek ? String(peek.total ?? peek.wrong_total ?? "?") : "";
  const px = bugPx(size, hand.count, (answer && Math.max(2, answer.length)) || 0);
  return (
    <div class="hand-held" ref={box} style={{ "--bug": `min(${px}px, 36vmin)` }}>
      {peek ? (
        <Bugs
          key={hand.hand}
          tiles={peek.tiles}
          operation={game.operation}
          dots={game.settings.dots}
        >
          <span class="hand-sum">
            =
            {peek.total !== null ? (
              <b class="hand-total">{answer}</b>
            ) : peek.wrong_total !== null ? (
              <s key={answer}>{answer}</s>
            ) : (
              <b>?</b>
            )}
          </span>
        </Bugs>
      ) : (
        <p key={hand.hand} class="bugs" role="img" aria-label={t("whotz.hidden_tiles")}>
          {range(1, hand.count).map((tile) => (
            <span class="with-sign">
              {tile > 1 && <span>{SIGNS[game.operation]}</span>}
              <span class="bug">
                <HiddenBug />
              </span>
            </span>
          ))}
        </p>
      )}
    </div>
  );
}
