import "./Brewing.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Art, At, Star } from "../../../art/Art";
import { CardFace } from "../../../art/brewing/CardFace";
import { Cauldron } from "../../../art/brewing/Cauldron";
import { charmOf } from "../../../art/brewing/charms";
import { FillingBottle } from "../../../art/brewing/potions";
import { Figure } from "../../../art/creatures/Figure";
import { isStill } from "../../../art/motion";
import { useMatch } from "../../../net/session";
import type { Verdict } from "../../../protocol";
import { range } from "../../../range";
import { playSound } from "../../../ui/device/sound";
import { Drinker } from "../../../ui/life/Drinker";
import { charmName } from "../../../ui/life/potionKinds";
import { tintOf } from "../../../ui/tint";
import { Flights } from "./Flights";

/** When each part comes on. One at a time, so that no frame has the whole scene to build. */
const CUES_MS = { words: 60, cauldron: 140, cards: 200, figure: 300, bottle: 620, drink: 900 };

function useCues(): (cue: keyof typeof CUES_MS) => boolean {
  const [givenMs, setGivenMs] = useState(() => (isStill() ? Infinity : 0));
  useEffect(() => {
    if (givenMs > 0) return;
    const timers = Object.values(CUES_MS).map((ms) => setTimeout(() => setGivenMs(ms), ms));
    return () => timers.forEach(clearTimeout);
  }, []);
  return (cue) => CUES_MS[cue] <= givenMs;
}

const RAYS = range(0, 11)
  .map((ray) => [ray, ray + 0.5].map((edge) => (edge * Math.PI) / 6))
  .map((edges) =>
    edges.map((angle) => `L${50 + 50 * Math.sin(angle)} ${50 + 50 * Math.cos(angle)}`),
  )
  .map((lines) => `M50 50${lines.join("")}z`)
  .join("");

interface Props {
  verdict: Verdict;
  /** Where its cards lay. */
  places: readonly number[];
  /** Once the potion has done its work, or a tap has skipped that. */
  onDone?: () => void;
  /** The sum, if the table has no other place for it. */
  children?: ComponentChildren;
}

/** On the table: the cards fly into the cauldron, a bottle rises and fills, and its owner drinks. */
export function Brewing({ verdict, places, onDone, children }: Props) {
  const { seat, potion, cards, flaw } = verdict;
  const { creature } = useMatch().at(seat);
  const cued = useCues();
  const [brewed, bottled] = [!flaw, !flaw && cued("bottle")];
  const charm = charmOf(potion);
  useEffect(() => void (bottled && playSound("cork")), [bottled]);
  const flights = cards.map((card, index) => ({
    from: `place-${places[index]}`,
    to: "cauldron",
    afterMs: index * 40,
    flyer: <CardFace card={card} />,
  }));
  return (
    <>
      <div class="reveal" data-tint={tintOf(seat)} data-brewed={brewed || undefined}>
        {children && <div class="reveal-sum">{cued("words") && children}</div>}
        <div class="reveal-scene" aria-hidden="true">
          {bottled && (
            <Art width={100} height={100} class="rays">
              <path d={RAYS} fill={`var(--${potion.colour})`} fill-opacity=".3" />
            </Art>
          )}
          {bottled && (
            <span class="new-bottle">
              <FillingBottle potion={potion} />
            </span>
          )}
          <span class="reveal-cauldron" data-anchor="cauldron">
            {cued("cauldron") && <Cauldron brew={brewed ? potion.colour : undefined} />}
          </span>
          <span class="reveal-figure">
            {brewed && cued("drink") ? (
              <Drinker creature={creature} charm={charm} onDone={onDone} />
            ) : (
              cued("figure") && (
                <Figure
                  creature={creature}
                  mood={brewed ? "amazed" : "shrugging"}
                  look="right"
                  carried={brewed}
                />
              )
            )}
          </span>
        </div>
        {brewed && (
          <p class="potion-name">
            {bottled && (
              <span>
                {charmName(charm)}
                <Stars count={potion.points} />
              </span>
            )}
          </p>
        )}
      </div>
      {brewed && cued("cards") && <Flights flights={flights} />}
    </>
  );
}

function Stars({ count }: { count: number }) {
  return (
    <span style={{ width: `${count * 1.1}em` }}>
      <Art width={count * 22} height={22}>
        {range(0, count - 1).map((star) => (
          <At key={star} x={11 + star * 22} y={11}>
            <Star />
          </At>
        ))}
      </Art>
    </span>
  );
}
