import "./Drinker.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { Art, At } from "../../art/Art";
import type { Charm } from "../../art/brewing/charms";
import { BottleShapes } from "../../art/brewing/potions";
import { Figure } from "../../art/creatures/Figure";
import { isStill } from "../../art/motion";
import type { Creature, Hat } from "../../protocol";
import { range } from "../../range";
import { playSound } from "../device/sound";
import { useLatest } from "../latest";
import type { Effect } from "./effects/effect";
import { EFFECTS, sampleOf } from "./potionKinds";

const SIP_MS = 700;
const EFFECT_MS = 1900;

interface Props {
  creature: Creature;
  charm: Charm;
  hat?: Hat | null;
  /** Once the show is over, or a tap or a key has skipped it. */
  onDone?: () => void;
}

/** Drinks a potion, which does what its name says. Whatever grew on them stays afterwards. */
export function Drinker({ creature, charm, hat, onDone }: Props) {
  const [stage, setStage] = useState<"sip" | "effect" | "done">("sip");
  const body = useRef<HTMLSpanElement>(null);
  const done = useLatest(onDone);
  const effect = EFFECTS[charm];

  useEffect(() => {
    if (stage === "done") return done.current?.();
    const sipping = stage === "sip";
    playSound(sipping ? "gulp" : effect.sound);
    const timer = setTimeout(
      () => setStage(sipping ? "effect" : "done"),
      sipping ? SIP_MS : EFFECT_MS,
    );
    const motion =
      sipping || isStill()
        ? undefined
        : body.current?.animate(
            stylesOf(effect).map((style) => ({ ...style, easing: "ease-in-out" })),
            EFFECT_MS,
          );
    // Where several children share a screen, one's tap must not cut another's show short.
    const within = body.current?.closest("[data-own-show]") ?? window;
    const skip = () => setStage("done");
    for (const input of ["pointerdown", "keydown"]) within.addEventListener(input, skip);
    return () => {
      clearTimeout(timer);
      motion?.cancel();
      for (const input of ["pointerdown", "keydown"]) within.removeEventListener(input, skip);
    };
  }, [stage]);

  const changed = (
    <Figure
      creature={effect.becomes ?? creature}
      hat={hat}
      mood={effect.mood ?? "cheering"}
      behind={effect.behind}
      carried
    >
      {effect.over}
    </Figure>
  );
  const held = stage === "effect" && isStill() ? stylesOf(effect)[1] : undefined;
  return (
    <span class="drinker" data-charm={charm} data-stage={stage}>
      <span
        ref={body}
        class="drinker-body"
        style={held}
        data-gilded={(stage !== "sip" && effect.gilded) || undefined}
      >
        {stage === "sip" ? (
          <Figure creature={creature} hat={hat} mood="drinking">
            <At x={65} y={89} turn={-110} size={0.45}>
              <At x={0} y={-28}>
                <BottleShapes potion={sampleOf(charm)} sign={effect.sign} />
              </At>
            </At>
          </Figure>
        ) : (
          changed
        )}
        {stage === "effect" && effect.twin && (
          <span class="twin">
            <Figure creature={creature} hat={hat} mood="waving" />
          </span>
        )}
      </span>
      {stage === "effect" && <Spray effect={effect} />}
    </span>
  );
}

function stylesOf({ poses }: Effect) {
  return ["none", ...poses, "none"].map((pose) => ({
    transform: "none",
    opacity: 1,
    ...(typeof pose === "string" ? { transform: pose } : pose),
  }));
}

/** Three waves, each a canvas that moves as a whole. */
function Spray({ effect: { spray, sign } }: { effect: Effect }) {
  if (!spray) return null;
  return (
    <>
      {range(0, 2).map((wave) => (
        <span key={wave} class="spray" data-way={spray.way} style={{ "--wave": wave }}>
          <Art width={100} height={130}>
            {range(0, 4).map((nth) => {
              const angle = (nth + wave / 3) * 1.257;
              const [across, down] = spray.way === "blow" ? [20, 18] : [58, 56];
              return (
                <At
                  key={nth}
                  x={50 + Math.sin(angle) * across}
                  y={66 - Math.cos(angle) * down}
                  size={0.55 + ((nth + wave) % 3) * 0.15}
                >
                  <path
                    d={spray.shape ?? sign}
                    fill={spray.colours[(nth + wave) % spray.colours.length]}
                    fill-rule="evenodd"
                  />
                </At>
              );
            })}
          </Art>
        </span>
      ))}
    </>
  );
}
