import { At } from "../../art/Art";
import { Prop } from "../../art/Prop";
import { blot, line } from "../../art/strokes";
import { Door, Glow, type Look, Sky, Specks, Stars, scatter } from "./parts";

function Pine() {
  return (
    <>
      {blot("M-8 0v-20h-62l38-54h-22l32-50h-16L0-190l38 66H22l32 50H32l38 54H8V0z", "#17495f")}
      {blot(
        "M0-190l26 46-16-6-10 12-10-12-16 6zM-30-112q30 16 60 0l10 18q-40 14-80 0zM-42-60q42 18 84 0l12 18q-54 16-108 0z",
        "#dcecff",
      )}
    </>
  );
}

export const peak: Look = {
  trail: "#cfe4ff",
  customers: ["penguin", "sheep", "deer", "dog", "panda", "tiger"],
  shapes: (
    <>
      <Sky id="peak-sky" colours={["#0d1440", "#1d2f7a", "#4a56b0"]} />
      <Stars count={60} bottom={340} />
      {[0, 26, 52].map((drop) => (
        <At key={drop} x={0} y={drop}>
          {blot(
            "M0 120C260-40 420 200 760 70s560 80 840-60v90c-280 130-520-60-840 70S260 50 0 210z",
            drop ? "#4dffc0" : "#d08cff",
            0.14,
          )}
        </At>
      ))}
      {blot(
        "M-60 470l260-250 130 120 150-150 240 280zM900 470l230-270 140 150 130-130 260 250z",
        "#34439a",
      )}
      {blot(
        "M200 220l70 66-44-10-26 30-26-30-44 12zM480 190l66 78-44-14-24 30-22-30-50 10zM1130 200l72 78-46-12-26 32-24-32-44 14zM1400 220l70 68-46-12-24 28-22-28-44 10z",
        "#aebfee",
      )}
      {blot("M500 470L800 110l300 360z", "#4d63bd")}
      {blot("M800 110l300 360H860l-40-170z", "#3d50a6")}
      {blot("M800 110l108 130-56-20-30 44-32-46-44 36-6-34-46 18z", "#f0f6ff")}
      {blot("M0 450q400-50 800-20t800-10v480H0z", "#4f6dbb")}
      <Glow x={800} y={410} r={190} />
      {blot("M680 456a120 124 0 0 1 240 0q-120 16-240 0z", "#e6f1ff")}
      {line(
        "M690 418q110 16 220 0M714 376q86 12 172 0M770 340v40M832 340v40M736 382v40M866 382v40M712 424v32M890 424v32",
        "#a9c4ee",
        4,
      )}
      <Door x={800} y={464} wide={58} frame="#a9c4ee" />
      {blot("M0 570q380-100 780-50t820-30v410H0z", "#435ea9")}
      {blot("M0 750q400-90 820-30t780-40v220H0z", "#384f96")}
      {[
        [590, 470, 0.6],
        [1010, 476, 0.66],
        [1100, 470, 0.45],
        [400, 490, 0.8],
        [270, 640, 1.5],
        [90, 760, 1.9],
        [1340, 620, 1.4],
        [1510, 780, 2],
      ].map(([x = 0, y = 0, size]) => (
        <At key={x} x={x} y={y} size={size}>
          <Pine />
        </At>
      ))}
      <Specks at={scatter(70, 60, 890)} size={6} colour="#dcecff" />
    </>
  ),
  props: (
    <>
      <Prop x={230} y={700} width={130} height={160} idle="wobble" touch="crunch">
        {line("M36 96L6 72M94 96l30-24", "#8a5530", 6)}
        {line("M65 118v.1", "#f0f6ff", 84)}
        {line("M65 56v.1", "#fff", 58)}
        {line("M42 82q23 10 46 0l4 22", "#e8434f", 10)}
        {line("M55 50v.1M75 50v.1M65 112v.1M65 132v.1", "var(--ink)", 8)}
        {blot("M63 56l26 7-26 5z", "#f2762e")}
      </Prop>
      <Prop x={1240} y={730} width={130} height={130} idle="breathe" touch="jar">
        {blot("M46 130L36 40 62 0l24 42-8 88z", "#b9f0ff")}
        {blot("M44 130L6 84l4-36 30 24zM76 130l16-66 32-18 2 38-32 46z", "#7fd3ff")}
      </Prop>
      {[
        [590, 150],
        [980, 170],
        [1220, 100],
        [330, 110],
      ].map(([x = 0, y = 0]) => (
        <Prop key={x} x={x} y={y} width={56} height={56} idle="twirl" touch="frost">
          {line("M28 2v52M5 15l46 26M5 41l46-26M21 6l7 7 7-7M21 50l7-7 7 7", "#f0f6ff", 4)}
        </Prop>
      ))}
    </>
  ),
};
