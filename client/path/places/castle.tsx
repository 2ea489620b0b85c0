import { At, Star } from "../../art/Art";
import { Prop } from "../../art/Prop";
import { blot, line } from "../../art/strokes";
import { RAINBOW } from "../../ui/life/effects/effect";
import { Door, Glow, type Look, Sky, Stars } from "./parts";

/** A bank of cloud right across, with its top near this height. */
function clouds(top: number, puff: number, colour: string) {
  const bumps = [1, 0.7, 1.2, 0.8].map(
    (size) => `a${puff * size} ${puff * size * 0.8} 0 0 1 ${puff * size * 1.7} 0`,
  );
  return blot(`M${-top / 5} ${top}${bumps.join("").repeat(6)}V900H-200z`, colour);
}

function Tower({ tall }: { tall: number }) {
  return (
    <>
      {blot(`M-32 0v${-tall}h64V0z`, "#e6dcff")}
      {blot(`M14 0v${-tall}h18V0z`, "#c5b3f5")}
      {blot(`M-44 ${-tall}q30-30 44-84 14 54 44 84z`, "#f0609f")}
      <Door x={0} y={54 - tall} wide={20} frame="#8a72d5" />
    </>
  );
}

export const castle: Look = {
  trail: "#ffe29a",
  customers: ["unicorn", "bat", "chick", "cat", "koala", "pig", "cow"],
  shapes: (
    <>
      <Sky id="castle-sky" colours={["#150d3d", "#3a1f8a", "#8a48b8"]} />
      <Stars count={90} bottom={420} />
      {RAINBOW.map((colour, nth) => (
        <circle
          key={colour}
          cx="800"
          cy="520"
          r={440 - nth * 16}
          fill="none"
          stroke={colour}
          stroke-width="16"
          stroke-opacity=".4"
        />
      ))}
      <Glow x={330} y={170} r={160} colour="#fff6d6" />
      {blot("M384 204a74 74 0 0 1-68-118 86 86 0 1 0 90 116z", "#fff2c4")}
      <Glow x={800} y={310} r={240} />
      <At x={800} y={440}>
        <Tower tall={240} />
      </At>
      {blot("M690 450V320h24v18h24v-18h24v18h26v-18h24v18h26v-18h24v18h24v-18h24v130z", "#d5c6fb")}
      <At x={680} y={450}>
        <Tower tall={160} />
      </At>
      <At x={920} y={450}>
        <Tower tall={176} />
      </At>
      <Door x={800} y={450} wide={62} frame="#8a72d5" />
      {clouds(486, 52, "#7a56c4")}
      {clouds(610, 76, "#6544b0")}
      {clouds(790, 100, "#52359a")}
    </>
  ),
  props: (
    <>
      <Prop x={1190} y={170} width={110} height={160} idle="bob" touch="whoosh">
        {line("M36 104l8 32M74 104l-8 32", "#fff3df", 3)}
        {blot("M55 0c74 0 60 78 20 110H35C-5 78-19 0 55 0z", "#ff6f91")}
        {blot("M55 0c30 0 24 78 8 110H47C31 78 25 0 55 0z", "#ffe14d")}
        {blot("M38 134h34l-4 24H42z", "var(--cork)")}
      </Prop>
      <Prop x={250} y={690} width={140} height={100} idle="wobble" touch="bell">
        {line("M70 50v.1", "#58d0e8", 76)}
        {line("M30 44C-30 84 60 78 110 50s20-30-4-26", "#ffe29a", 7)}
      </Prop>
      {[
        [590, 170, 56],
        [970, 130, 64],
        [1260, 720, 90],
        [430, 330, 50],
      ].map(([x = 0, y = 0, size = 0]) => (
        <Prop key={x} x={x} y={y} width={size} height={size} idle="twirl" touch="sparkle">
          <At x={size / 2} y={size / 2} size={size / 20}>
            <Star />
            {line("M-2-1v.1M2-1v.1M-1.5 2q1.5 1.2 3 0", "var(--ink)", 1)}
          </At>
        </Prop>
      ))}
    </>
  ),
};
