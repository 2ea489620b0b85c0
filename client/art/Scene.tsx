import "./Scene.css";
import type { ComponentChildren } from "preact";
import { Flower } from "../games/whotz/art/garden";
import type { GameId } from "../protocol";
import { range } from "../range";
import { At } from "./Art";
import { Workshop } from "./workshop";

const PETALS = ["#fff", "#ff9cc0", "#cfa6ff", "#ffab5e"];

// Made once, so that an update of the game does not draw them again.
const night = <Workshop />;
const garden = (
  <>
    <circle cx="1440" cy="220" r="120" fill="#fff3b0" opacity=".6" />
    <circle cx="1440" cy="220" r="80" fill="#ffe066" />
    {[
      [120, 250],
      [700, 180],
      [1120, 340],
    ].map(([x = 0, y = 0]) => (
      <At key={x} x={x} y={y}>
        <path
          d="M0 50a34 34 0 0 1 20-60 50 50 0 0 1 94-6 36 36 0 0 1 36 66z"
          fill="#fff"
          opacity=".8"
        />
      </At>
    ))}
    <path d="M0 640q300-130 700-20t900-50v330H0z" fill="#b4e887" />
    <path d="M0 760q400-110 850-20t750-30v190H0z" fill="var(--grass)" />
    {range(0, 13).map((flower) => (
      <At
        key={flower}
        x={45 + flower * 118}
        y={835 + ((flower * 37) % 40)}
        size={0.9 + (flower % 3) * 0.2}
      >
        <Flower colour={PETALS[flower % PETALS.length] as string} />
      </At>
    ))}
  </>
);

export function sceneOf(game: GameId): "night" | "garden" {
  return game === "whotz" ? "garden" : "night";
}

/** The whole window: an alchemist's room at night, or a bright garden. */
export function Scene(props: { scene: "night" | "garden"; children: ComponentChildren }) {
  return (
    <div class="scene" data-scene={props.scene}>
      <svg
        class="scenery"
        viewBox="0 0 1600 900"
        preserveAspectRatio="xMidYMax slice"
        aria-hidden="true"
      >
        {props.scene === "night" ? night : garden}
      </svg>
      {props.children}
    </div>
  );
}
