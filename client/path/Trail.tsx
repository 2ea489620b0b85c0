import "../shelf/words/add";
import "./Trail.css";
import { useState } from "preact/hooks";
import { Figure } from "../art/creatures/Figure";
import { Icon } from "../art/Icon";
import { t } from "../locales/words";
import {
  type Creature,
  everyPlace,
  everyRarePotion,
  type Hat,
  type JourneyView,
  LEVELS_IN_STOP,
  type Place,
  type RarePotion,
} from "../protocol";
import { range } from "../range";
import { Outline } from "../shelf/Outline";
import { Button } from "../ui/controls/Button";
import { Drinker } from "../ui/life/Drinker";
import { charmName, KindBottle } from "../ui/life/potionKinds";
import { tintOf } from "../ui/tint";
import { LOOKS } from "./places/looks";

/** In hundredths of the trail's box. It winds up to the landmark's door. */
const STOPS = [
  [24, 90],
  [54, 93],
  [85, 84],
  [86, 42],
  [56, 47],
  [25, 38],
] as const;
const WAY =
  "M-150 90Q-80 104-30 98Q10 90 24 90T54 93 85 84C104 72 102 44 86 42S68 48 56 47 34 46 25 38C12 22 50 22 50 0";

interface Props {
  journey: JourneyView;
  place: Place;
  company: readonly { creature: Creature; hat?: Hat | null }[];
}

/** One place's stops, each with its potion. The child drinks any that they have won. */
export function Trail({ journey, place, company }: Props) {
  const { child, closed, hat, stops } = journey;
  const [drink, setDrink] = useState<{ charm: RarePotion; nth: number }>();
  const index = everyPlace.indexOf(place);
  const first = index * STOPS.length;
  const potions = everyRarePotion.slice(first, first + STOPS.length);
  const here = stops - first;
  const [x, y] = STOPS[here] ?? (here < 0 ? [16, 90] : [46, 6]);
  return (
    <div class="trail" style={{ "--trail": LOOKS[place].trail }}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={WAY} />
        <path d={WAY} />
      </svg>
      <div class="trail-rival" data-tint="3">
        <Figure
          creature={journey.rivals[index] ?? "frog"}
          hat={null}
          mood={closed ? "sleeping" : "waving"}
        />
      </div>
      <ol aria-label={t("path.stops")}>
        {potions.map((charm, nth) => {
          const [left, top] = STOPS[nth] ?? [0, 0];
          const name = charmName(charm);
          return (
            <li
              key={charm}
              style={{ left: `${left}%`, top: `${top}%` }}
              aria-current={nth === here ? "step" : undefined}
            >
              {nth < here ? (
                <Button
                  tone="bare"
                  label={t("shelf.drink", { name })}
                  onPress={() => setDrink({ charm, nth: (drink?.nth ?? 0) + 1 })}
                >
                  <KindBottle charm={charm} />
                </Button>
              ) : (
                <span
                  role="img"
                  aria-label={
                    nth === here
                      ? t("path.filling", { name, done: journey.levels, all: LEVELS_IN_STOP })
                      : t("shelf.missing", { name })
                  }
                >
                  <Outline
                    charm={charm}
                    filled={nth === here ? journey.levels / LEVELS_IN_STOP : 0}
                  />
                </span>
              )}
              {nth === here && <Steps done={journey.levels} closed={closed} />}
            </li>
          );
        })}
      </ol>
      <div class="walkers" style={{ left: `${x}%`, top: `${y}%` }}>
        <span>
          {drink ? (
            <Drinker key={drink.nth} creature={child.creature} hat={hat} charm={drink.charm} />
          ) : (
            <Figure creature={child.creature} hat={hat} mood={closed ? "waving" : "cheering"} />
          )}
        </span>
        {company.map((each, nth) => (
          <span key={nth} data-tint={tintOf(nth + 1)} style={{ "--nth": nth + 1 }}>
            <Figure {...each} mood="cheering" />
          </span>
        ))}
      </div>
    </div>
  );
}

/** A light for each of the day's levels, or a moon on a stop that waits for tomorrow. */
function Steps({ done, closed }: { done: number; closed: boolean }) {
  return (
    <span class="steps">
      {closed ? (
        <Icon name="moon" />
      ) : (
        range(1, LEVELS_IN_STOP).map((level) => (
          <i key={level} data-done={level <= done || undefined} />
        ))
      )}
    </span>
  );
}
