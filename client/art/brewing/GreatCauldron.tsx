import "./GreatCauldron.css";
import type { ComponentChildren } from "preact";
import { Art, At, Sparkle, Stacked } from "../Art";

const CANVAS = { width: 200, height: 240 };
const BELLY = "M36 92C-4 140 26 212 100 212s104-72 64-120z";
const BREWS = ["var(--green)", "var(--purple)", "var(--orange)", "#6fd6e8", "#ff9cc0"];
/** Where the brew stands when it is empty and when it is full, down the canvas. */
const [EMPTY_Y, FULL_Y] = [200, 94];
const CRACKS = ["M100 22l-5 12 8 7", "M103 41l-9 9 6 9M70 58l11 3 4 9", "M131 54l-12 5-3 11-9-4"];

interface Props {
  /** In hundredths. */
  full: number;
  /** Each lot has a colour of its own. */
  lot?: number;
  /** It splashes whenever this changes. */
  moment?: number;
  /** An egg sits in it, and cracks as it fills. */
  egg?: boolean;
  /** Stands in it, in place of the egg. */
  children?: ComponentChildren;
}

/** A glass cauldron that many fill together. 200 by 240, in a box of just that shape. */
export function GreatCauldron({ full, lot = 0, moment, egg, children }: Props) {
  const brew = BREWS[lot % BREWS.length];
  const down = ((EMPTY_Y + ((FULL_Y - EMPTY_Y) * full) / 100) / CANVAS.height) * 100;
  return (
    <span class="art great-cauldron">
      <Stacked touch="bubble">
        <Art {...CANVAS}>
          <ellipse cx="100" cy="229" rx="84" ry="10" fill="var(--orange)" opacity=".25" />
          <path d="M54 198l-12 28M146 198l12 28" stroke="var(--gold-shade)" stroke-width="13" />
          <path
            d="M24 112q-22 2-17 22t17 6M176 112q22 2 17 22t-17 6"
            fill="none"
            stroke="var(--gold-shade)"
            stroke-width="6"
          />
          <path d={BELLY} fill="#4b4480" />
          <ellipse cx="100" cy="88" rx="74" ry="13" fill="var(--gold-shade)" />
          <ellipse cx="100" cy="88" rx="64" ry="8" fill={full < 100 ? "var(--night)" : brew} />
        </Art>
        {children}
        {egg && !children && (
          <Art key={moment} {...CANVAS} class="great-egg">
            <path d="M100 20c20 0 35 32 35 54 0 30-70 30-70 0 0-22 15-54 35-54z" fill="#fff4dc" />
            <path
              d="M85 46v.1M116 44v.1M104 76v.1M78 78v.1M125 80v.1"
              stroke={brew}
              stroke-width="10"
            />
            <path
              d={CRACKS.slice(0, Math.floor(full / 25)).join("")}
              fill="none"
              stroke="var(--wood)"
              stroke-width="2.5"
            />
          </Art>
        )}
        <span class="brew-bounds">
          <span class="brew" style={{ transform: `translateY(${down}%)` }}>
            <svg
              class="art"
              viewBox="0 0 200 240"
              aria-hidden="true"
              style={{ transform: `translateY(${-down}%)` }}
            >
              <path d={BELLY} fill={brew} />
              <g fill="#fff" opacity=".4">
                <circle cx="62" cy="178" r="6" />
                <circle cx="144" cy="166" r="8" />
                <circle cx="118" cy="197" r="4" />
                <circle cx="52" cy="124" r="4" />
                <circle cx="136" cy="118" r="5" />
              </g>
            </svg>
          </span>
        </span>
        <Art {...CANVAS}>
          <path d={BELLY} fill="none" stroke="#eef0ff" stroke-width="4" />
          <path d="M38 122q-9 24 4 47" fill="none" stroke="#fff" stroke-width="6" opacity=".5" />
          <path d="M27 88q73 24 146 0" fill="none" stroke="var(--gold)" stroke-width="11" />
          <path d="M80 140v5M120 140v5" stroke="var(--night)" stroke-width="10" />
          <path
            d={full < 50 ? "M89 158q11 9 22 0" : "M86 156h28a14 14 0 0 1-28 0z"}
            fill={full < 50 ? "none" : "var(--night)"}
            stroke="var(--night)"
            stroke-width="4"
          />
        </Art>
        <Art {...CANVAS} idle="flicker">
          <path
            d="M68 236q-10-15 6-26 2 11 10 11 3-14 16-19 0 14 13 19 6-2 10-11 17 13 8 26z"
            fill="var(--orange)"
          />
          <path d="M85 236q-2-10 14-18 2 8 10 10 8 2 6 8z" fill="var(--gold)" />
        </Art>
        {Boolean(moment) && (
          <Art key={moment} {...CANVAS} class="splash">
            <g fill={brew}>
              <circle cx="44" cy="52" r="9" />
              <circle cx="152" cy="42" r="11" />
              <circle cx="172" cy="66" r="5" />
              <circle cx="62" cy="22" r="5" />
            </g>
            <At x={134} y={14} size={1.3}>
              <Sparkle />
            </At>
          </Art>
        )}
      </Stacked>
    </span>
  );
}
