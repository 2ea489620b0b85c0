import "./Confetti.css";
import { range } from "../range";
import { At, Sparkle, Star } from "./Art";

const COLOURS = ["--gold", "--purple", "--green", "--orange", "--red-tint"];
const GOLDEN_ANGLE = 2.39996;

/** One burst, which then stays still. */
export function Confetti() {
  return (
    <svg
      class="confetti"
      viewBox="-500 -500 1000 1000"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {range(0, 89).map((piece) => {
        const [angle, reach] = [piece * GOLDEN_ANGLE, 300 + piece * 4];
        const Shape = piece % 2 ? Star : Sparkle;
        return (
          <At
            key={piece}
            x={Math.cos(angle) * reach}
            y={Math.sin(angle) * reach}
            size={0.7 + (piece % 4) * 0.25}
            turn={piece * 23}
          >
            <Shape fill={`var(${COLOURS[piece % COLOURS.length]})`} />
          </At>
        );
      })}
    </svg>
  );
}
