import { At } from "../../art/Art";
import { Prop } from "../../art/Prop";
import { blot, line } from "../../art/strokes";
import { Door, Glow, type Look, Sky, Specks, Stars, scatter } from "./parts";

/** It stands on the origin, and is 100 tall. */
function Toadstool({ cap }: { cap: string }) {
  return (
    <>
      {blot("M-14 0q5-30 2-52h24q-3 22 2 52z", "#f7e6c4")}
      {blot("M-50-48c0-68 100-68 100 0q-50 12-100 0z", cap)}
      {line("M-26-66v.1M2-82v.1M28-64v.1", "#fff3df", 15)}
    </>
  );
}

function Tree({ bark, leaves }: { bark: string; leaves: string }) {
  return (
    <>
      {blot(
        "M-70 0q44-30 40-220-4-90-70-170l24-14q50 50 66 110 10-70-4-160h44q-6 100 6 170 30-60 74-86l14 22Q34-280 34-200 30-30 80 0z",
        bark,
      )}
      {line("M-130-440v.1M0-510v.1M140-430v.1M10-420v.1", leaves, 210)}
    </>
  );
}

export const wood: Look = {
  trail: "#c9a267",
  customers: ["hedgehog", "mouse", "deer", "raccoon", "fox", "frog"],
  shapes: (
    <>
      <Sky id="wood-sky" colours={["#10284a", "#17586a", "#3f9a7a"]} />
      <Stars count={36} bottom={300} />
      {[60, 250, 450, 610, 1010, 1170, 1360, 1540].map((x, nth) => (
        <At key={x} x={x} y={470} size={0.42 + (nth % 3) * 0.08}>
          <Tree bark="#1c5f62" leaves="#1f6d68" />
        </At>
      ))}
      {blot("M0 440q240-70 480-20t640-10 480 0v490H0z", "#1f6f52")}
      <Glow x={800} y={320} r={250} />
      {blot("M716 430q22-90 8-170h152q-14 80 8 170-84 18-168 0z", "#f7e6c4")}
      {blot("M722 290q78 16 156 0l-2-30H724z", "#d9bd92")}
      {line("M884 170v-56", "#8a5530", 26)}
      {blot("M630 262c0-190 340-190 340 0q-170 36-340 0z", "#e8434f")}
      {line("M694 220v.1M790 160v.1M904 218v.1", "#fff3df", 46)}
      {line("M760 240v.1M848 196v.1M836 252v.1M730 168v.1", "#fff3df", 22)}
      <Door x={784} y={434} wide={58} frame="#8a5530" />
      <circle cx="848" cy="338" r="17" fill="#ffd76e" stroke="#8a5530" stroke-width="7" />
      {blot("M0 540q300-90 620-40t980-30v430H0z", "#1a5f46")}
      {blot("M0 720q400-70 800-10t800-40v230H0z", "#14503d")}
      <path
        d={scatter(46, 480, 890)
          .map(([x, y]) => `M${x} ${y}l-8-16m12 16v-22m4 22 8-16`)
          .join("")}
        stroke="#35916a"
        stroke-width="4"
        stroke-linecap="round"
      />
      <Specks at={scatter(31, 500, 880)} size={9} colour="#ffc2df" />
      <At x={250} y={620} size={1.15}>
        <Tree bark="#3b2a35" leaves="#0f4a44" />
      </At>
      <At x={1370} y={600} size={1.1}>
        <Tree bark="#3b2a35" leaves="#0f4a44" />
      </At>
      {line("M430 150q370-110 760 0", "#0c3438", 3)}
      {line("M-20 900v.1M110 930v.1M1500 930v.1M1620 880v.1", "#0d3b31", 220)}
    </>
  ),
  props: (
    <>
      {(
        [
          [250, 760, 120, "#e8434f"],
          [360, 810, 70, "var(--orange)"],
          [1250, 740, 130, "#a070f0"],
          [570, 400, 70, "var(--orange)"],
          [960, 390, 80, "#58b7ff"],
        ] as const
      ).map(([x, y, size, cap]) => (
        <Prop key={x} x={x} y={y} width={size} height={size} idle="sway" touch="plop">
          <At x={size / 2} y={size} size={size / 100}>
            <Toadstool cap={cap} />
          </At>
        </Prop>
      ))}
      {[
        [470, 128],
        [600, 100],
        [980, 104],
        [1110, 132],
        [380, 420],
        [1190, 380],
      ].map(([x = 0, y = 0]) => (
        <Prop key={x} x={x - 20} y={y - 20} width={70} height={70} idle="wander" touch="sparkle">
          <Glow x={35} y={35} r={40} colour="#f3ff9c" />
          {line("M35 35v.1", "#f3ff9c", 16)}
          {line("M30 26l-6-5M40 26l6-5", "#d5f5ff", 7)}
        </Prop>
      ))}
    </>
  ),
};
