import { At } from "../../art/Art";
import { Prop } from "../../art/Prop";
import { blot, line } from "../../art/strokes";
import { Door, Glow, type Look, Sky, Specks, scatter } from "./parts";

const CORAL = "M0 0v-60m0 20-34-26v-34m0 24-20-12M0-56l30-26v-34m0 26 22-14M0-60l-6-56";

export const cove: Look = {
  trail: "#e8cf9a",
  customers: ["crab", "whale", "turtle", "axolotl", "penguin", "frog"],
  shapes: (
    <>
      <Sky id="cove-sky" colours={["#1478b4", "#11509a", "#123a7c"]} />
      {blot(
        "M380 0h110L330 520H130zM690 0h90l-30 480H590zM930 0h120l150 500H990zM1260 0h70l240 480h-140z",
        "#bff0ff",
        0.08,
      )}
      {line(`M-40 24${"q50 26 100 0".repeat(17)}`, "#58b7e8", 6)}
      {blot(
        "M0 460V250q70-50 110 30 80-30 110 70 90 0 130 110zM1600 460V220q-80-30-120 70-90-20-110 80-80 0-120 90z",
        "#17438c",
      )}
      <At x={400} y={440} turn={-10}>
        {blot(
          "M-130-60h260Q110 10 60 20H-80q-40-20-50-80zM-4-220h10v160H-4zM14-206q80 50 66 126H14zM-14-180q-56 40-56 100h56z",
          "#1b4f9c",
        )}
      </At>
      {blot("M0 450q300-50 600-20t1000-10v480H0z", "#2a5fa0")}
      <Glow x={800} y={310} r={250} colour="#ffd0f0" />
      {line(
        "M800 410L668 310M800 410L716 230M800 410V196M800 410l84-180M800 410l132-100",
        "#f985bb",
        96,
      )}
      {line(
        "M800 410L672 312M800 410L718 232M800 410V198M800 410l82-178M800 410l128-98",
        "#ffb3d6",
        44,
      )}
      {blot("M690 460q0-90 110-90t110 90q-110 16-220 0z", "#e0609f")}
      <Door x={800} y={462} wide={70} frame="#fff0f7" />
      {line("M716 236v.1M800 200v.1M884 236v.1", "#fff", 34)}
      {blot("M0 560q360-90 760-40t840-30v410H0z", "#27548f")}
      {blot("M0 740q420-80 820-20t780-40v220H0z", "#22477c")}
      <Specks at={scatter(60, 500, 890)} size={7} colour="#4f80bd" />
      {(
        [
          [250, 700, 1.7, "#ff7a8a"],
          [130, 560, 1.2, "var(--purple)"],
          [1340, 660, 1.8, "var(--orange)"],
          [1480, 820, 1.5, "#ff7ac0"],
          [1010, 470, 0.8, "#ff7a8a"],
          [590, 480, 0.7, "var(--gold)"],
        ] as const
      ).map(([x, y, size, colour]) => (
        <At key={x} x={x} y={y} size={size}>
          {line(CORAL, colour, 17)}
        </At>
      ))}
      {line("M20 910v.1M170 950v.1M1420 960v.1M1590 900v.1", "#182f5e", 220)}
    </>
  ),
  props: (
    <>
      {[
        [330, 640],
        [1210, 660],
        [1130, 290],
        [480, 300],
      ].map(([x = 0, y = 0]) => (
        <Prop key={x} x={x} y={y} width={70} height={200} idle="sway" touch="rustle">
          {line("M24 196c-30-50 24-70 0-110s10-60 4-78", "#2fbf8f", 14)}
          {line("M46 196c26-40-14-56 8-90s-2-40 4-50", "#1f9a7c", 12)}
        </Prop>
      ))}
      {(
        [
          [560, 130, "var(--gold)"],
          [960, 110, "#ff8a5c"],
          [1230, 200, "#8fe3ff"],
          [270, 190, "#ff8fc0"],
        ] as const
      ).map(([x, y, colour]) => (
        <Prop key={x} x={x} y={y} width={90} height={60} idle="wander" touch="bubble">
          {blot("M88 30Q56-14 22 24L2 8v44l20-16q34 38 66-6z", colour)}
          {line("M48 16q-6 14 0 28", "#fff", 6)}
          {line("M70 26v.1", "var(--ink)", 8)}
        </Prop>
      ))}
      {[
        [1040, 180],
        [660, 70],
        [1330, 380],
      ].map(([x = 0, y = 0]) => (
        <Prop key={x} x={x} y={y} width={50} height={100} idle="rise" touch="cork">
          <g fill="#bff0ff" fill-opacity=".2" stroke="#bff0ff" stroke-width="2.5">
            <circle cx="28" cy="20" r="17" />
            <circle cx="14" cy="58" r="10" />
            <circle cx="30" cy="88" r="6" />
          </g>
        </Prop>
      ))}
    </>
  ),
};
