import { At } from "../../art/Art";
import { Prop } from "../../art/Prop";
import { blot, line } from "../../art/strokes";
import { Door, Glow, type Look, Sky, Specks, Stars, scatter } from "./parts";

function Palm() {
  return (
    <>
      {line("M0 0q30-120 4-230", "#2c1230", 22)}
      {blot(
        "M4-230q-80-60-140 20 70-34 140-20-90 0-100 90 40-70 100-90 60 20 90 96 6-90-90-96 80-10 146 30-50-90-146-30 10-60 70-80-70-10-70 80-20-70-80-76 56 24 80 76z",
        "#35163a",
      )}
    </>
  );
}

export const volcano: Look = {
  trail: "#e59a5c",
  customers: ["lion", "monkey", "elephant", "giraffe", "zebra", "tiger"],
  shapes: (
    <>
      <Sky id="volcano-sky" colours={["#2e1148", "#8a2456", "#e8683a"]} />
      <Stars count={26} bottom={170} />
      <circle cx="1190" cy="380" r="110" fill="#ffb347" />
      {line("M1040 330h150M1160 366h190M260 250h210M350 284h180", "#b83c50", 18)}
      {blot(
        "M0 470V330h130l30 60h70l20-90h120l50 170zM1270 470l40-100h80l24-80h130l20 70h36v110z",
        "#7a2448",
      )}
      <Glow x={800} y={190} r={220} colour="var(--orange)" />
      {blot("M470 470q190-90 256-280h148q66 190 256 280z", "#57204a")}
      {blot("M874 190q66 190 256 280H920q-70-130-80-280z", "#46193f")}
      {blot(
        "M726 190q74-22 148 0l20 50q-20 14-24 50-16 22-24-4-4-40-22-30-6 70-26 66-18-4-14-62-18-18-28 14-14 22-24-2 0-28-24-34z",
        "#ff7a2e",
      )}
      <ellipse cx="800" cy="190" rx="68" ry="13" fill="#ffd23f" />
      {blot("M0 460q400-40 800-14t800-10v464H0z", "#64284a")}
      <Glow x={800} y={420} r={120} />
      <Door x={800} y={456} wide={72} frame="#2c1230" />
      {blot("M0 570q380-90 780-50t820-30v410H0z", "#552143")}
      {line(
        "M-20 640q200-60 330 10T200 780t60 140M1620 580q-240 0-290 80t90 130-40 130",
        "#e8552e",
        34,
      )}
      {line(
        "M-20 640q200-60 330 10T200 780t60 140M1620 580q-240 0-290 80t90 130-40 130",
        "#ffb03c",
        12,
      )}
      <Specks at={scatter(40, 520, 890)} size={13} colour="#6e3054" />
      <Specks at={scatter(23, 120, 420)} size={5} colour="#ffc36e" />
      {[
        [400, 500, 0.8],
        [230, 560, 1.3],
        [1090, 480, 0.55],
        [1400, 540, 1.2],
      ].map(([x = 0, y = 0, size]) => (
        <At key={x} x={x} y={y} size={size}>
          <Palm />
        </At>
      ))}
      {blot("M0 900V770l70-30 70 80 30 80zM1600 900V760l-80 10-60 130z", "#2c1230")}
    </>
  ),
  props: (
    <>
      <Prop x={730} y={70} width={140} height={110} idle="rise" touch="whoosh">
        {line("M70 88v.1M46 52v.1M92 38v.1", "#d98aa0", 44)}
        {line("M120 12v.1M22 18v.1", "#d98aa0", 22)}
      </Prop>
      {[690, 870].map((x) => (
        <Prop key={x} x={x} y={380} width={40} height={76} idle="flicker" touch="whoosh">
          {line("M20 74V44", "#2c1230", 8)}
          {blot("M20 48C-6 42 10 18 20 0c10 18 26 42 0 48z", "#ffb03c")}
        </Prop>
      ))}
      {(
        [
          [300, 740, "#9be8d3"],
          [1220, 760, "#d7b3ff"],
        ] as const
      ).map(([x, y, shell]) => (
        <Prop key={x} x={x} y={y} width={90} height={110} idle="wobble" touch="chirp">
          {blot("M45 2C84 10 104 104 45 104S6 10 45 2z", shell)}
          {line("M34 40v.1M60 62v.1M32 78v.1", "#36a2a0", 14)}
          {line("M4 102q41 12 82 0", "var(--gold-shade)", 12)}
        </Prop>
      ))}
    </>
  ),
};
