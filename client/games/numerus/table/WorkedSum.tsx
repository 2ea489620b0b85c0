import "./WorkedSum.css";
import { EmblemArt } from "../../../art/ingredients";
import type { Ingredient } from "../../../protocol";
import { range } from "../../../range";

const MOST_DOTS = 30;
const LONG_SUM = 5;
const FRAME_WIDTH = 56;

interface Props {
  cards: readonly Ingredient[];
  total: number | null;
  /** Gathers the dots before there is a total, to be counted. */
  counting?: boolean;
}

/** The cards with plus signs between them and, once there is a total, their dots together. */
export function WorkedSum({ cards, total, counting }: Props) {
  return (
    <div class="worked-sum" data-long={cards.length > LONG_SUM || undefined}>
      <p>
        {cards.map((card, index) => (
          <>
            {index > 0 && " + "}
            <span class="addend" data-colour={card.colour}>
              {card.value}
              <EmblemArt colour={card.colour} />
            </span>
          </>
        ))}
        {total !== null && <span class="sum-total">{` = ${total}`}</span>}
      </p>
      {(total !== null || counting) && cards.length > 0 && <Dots cards={cards} />}
    </div>
  );
}

function centreOf(dot: number) {
  return {
    cx: Math.floor(dot / 10) * FRAME_WIDTH + 7 + (dot % 5) * 10,
    cy: dot % 10 < 5 ? 7 : 17,
  };
}

/** Each card's dots arrive as one picture. Every other card's are paler, to stay apart. */
function Dots({ cards }: { cards: readonly Ingredient[] }) {
  // Cards that are all whole tens, and too many for dots, gather a rod for each ten.
  const inTens =
    cards.every(({ value }) => value % 10 === 0) && cards.some(({ value }) => value > 10);
  const dotsBefore = (index: number) =>
    cards.slice(0, index).reduce((sum, { value }) => sum + value / (inTens ? 10 : 1), 0);
  const count = dotsBefore(cards.length);
  if (count > MOST_DOTS) return null;
  const frames = Math.max(1, Math.ceil(count / 10));
  const viewBox = `0 0 ${frames * FRAME_WIDTH - 2} 24`;
  return (
    <div class="dots" style={{ width: `${frames * 2.3}em` }} aria-hidden="true">
      <svg viewBox={viewBox} aria-hidden="true">
        {range(0, frames - 1).map((frame) => (
          <rect key={frame} x={frame * FRAME_WIDTH} width="54" height="24" rx="4" fill="#fff" />
        ))}
        {range(count, frames * 10 - 1).map((dot) => (
          <circle key={dot} {...centreOf(dot)} r="1" fill="#c9c2e0" />
        ))}
      </svg>
      {cards.map(({ colour }, index) => (
        <svg
          key={index}
          class="gathering"
          viewBox={viewBox}
          style={{ "--spread": index - (cards.length - 1) / 2 }}
          fill={`var(--${colour})`}
          fill-opacity={index % 2 ? 0.4 : 1}
          stroke={`var(--${colour})`}
          aria-hidden="true"
        >
          {range(dotsBefore(index), dotsBefore(index + 1) - 1).map((dot) => (
            <ellipse key={dot} {...centreOf(dot)} rx={inTens ? 1.6 : 4} ry="4" />
          ))}
        </svg>
      ))}
    </div>
  );
}
