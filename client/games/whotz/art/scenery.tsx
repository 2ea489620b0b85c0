import { At } from "../../../art/Art";
import { Prop, type Scenery } from "../../../art/Scene";
import { range } from "../../../range";
import { BugShapes } from "./Bug";
import { Flower } from "./Flower";

const PETALS = ["#fff", "#ff9cc0", "#cfa6ff", "#ffab5e"];
const each = (last: number, path: (at: number) => string) => range(0, last).map(path).join("");
const dots = (places: string) => places.replace(/\d+ \d+ ?/g, "M$&v.1");

function Toadstool() {
  return (
    <>
      <path d="M38 50h24l6 46q-18 7-36 0z" fill="var(--paper)" />
      <path d="M2 52Q8 4 50 4t48 48q-48 16-96 0z" fill="#f0584e" />
      <path d={dots("26 38 50 20 74 38 50 45")} stroke="#fff" stroke-width="13" />
    </>
  );
}

/** A phone held upright sees only the middle third, so that has something of everything. */
export const garden: Scenery = {
  name: "garden",
  shapes: (
    <g stroke-linecap="round">
      <path d="M0 470q260-170 560-40t560-40 480 30v480H0z" fill="#c9eeb0" />
      <path
        d={each(20, (bush) => `M${bush * 80} ${500 + ((bush * 37) % 44)}v.1`)}
        stroke="#8fd580"
        stroke-width="140"
      />
      <path d="M0 535h1600M0 590h1600" stroke="#e8d9b4" stroke-width="14" />
      <path d={each(27, (pale) => `M${pale * 58} 640V505l19-24 19 24v135z`)} fill="var(--paper)" />
      <path d="M0 625q400-45 800-10t800-15v300H0z" fill="var(--grass-tint)" />
      <At x={170} y={130} size={0.85}>
        <path d="M60 680q40-170 22-400h70l6 110 70-80 22 22-90 110q0 130 44 238z" fill="#a8744f" />
        <path d={dots("20 230 130 150 250 240 130 280")} stroke="#54b85c" stroke-width="230" />
        <path d={dots("90 150 220 200")} stroke="#6fca68" stroke-width="130" />
        <path
          d={dots("50 260 150 190 270 270 190 320 80 110")}
          stroke="#f0584e"
          stroke-width="32"
        />
      </At>
      <path d="M0 760q400-90 850-20t750-30v190H0z" fill="var(--grass)" />
      <ellipse
        cx="1500"
        cy="850"
        rx="250"
        ry="66"
        fill="#7fcdff"
        stroke="#d5f3ff"
        stroke-width="10"
      />
      <path d="M1380 857l44-12a46 18 0 1 0 0 22zM1570 830l-34 8a36 14 0 1 0 0-16z" fill="#4cb552" />
      <path
        d={each(27, (at) => `M${at * 43} ${690 + ((at * 83) % 200)}l-9-17m9 17l2-23m-2 23l12-15`)}
        stroke="#66bd55"
        stroke-width="5"
      />
      {range(0, 10).map((flower) => (
        <At key={flower} x={45 + flower * 104} y={845 + ((flower * 37) % 40)} size={0.9}>
          <Flower colour={PETALS[flower % PETALS.length] as string} />
        </At>
      ))}
    </g>
  ),
  props: (
    <>
      <Prop x={1180} y={70} width={200} height={200} idle="breathe" touch="sparkle">
        <circle cx="100" cy="100" r="100" fill="#fff3b0" opacity=".6" />
        <circle cx="100" cy="100" r="68" fill="#ffe066" />
        <path
          d="M76 88v8M124 88v8M78 118q22 20 44 0"
          fill="none"
          stroke="#d99a1c"
          stroke-width="8"
        />
      </Prop>
      {[
        [560, 190],
        [860, 100],
        [1400, 220],
      ].map(([x = 0, y = 0]) => (
        <Prop key={x} x={x} y={y} width={190} height={110} idle="bob" touch="whoosh">
          <path d="M22 104a34 34 0 0 1 20-60 50 50 0 0 1 94-6 36 36 0 0 1 36 66z" fill="#fff" />
        </Prop>
      ))}
      {[380, 570, 985, 1500].map((x, at) => (
        <Prop
          key={x}
          x={x}
          y={560 + (at % 2) * 30}
          width={80}
          height={150}
          idle="sway"
          touch="bell"
        >
          <At x={40} y={38} size={1.6}>
            <Flower colour={PETALS[(at + 1) % PETALS.length] as string} />
          </At>
        </Prop>
      ))}
      {[190, 1010].map((x) => (
        <Prop key={x} x={x} y={x > 500 ? 790 : 700} width={100} height={100} touch="plop">
          <Toadstool />
        </Prop>
      ))}
      <Prop x={620} y={835} width={50} height={50} idle="wander" touch="chirp">
        <At x={50} y={0} size={0.5} turn={90}>
          <BugShapes shell={0} />
        </At>
      </Prop>
      <Prop x={1240} y={390} width={70} height={60} idle="wander" touch="chirp">
        <path
          d="M35 32C-8-24-6 42 22 36 0 62 32 68 35 36 38 68 70 62 48 36 76 42 78-24 35 32"
          fill="#ff7fb5"
        />
        <path d="M35 20v26" stroke="var(--ink)" stroke-width="6" />
      </Prop>
    </>
  ),
};
