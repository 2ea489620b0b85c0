import "./News.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { Confetti } from "../art/Confetti";
import { Figure } from "../art/creatures/Figure";
import { Pointer } from "../art/Pointer";
import { Scene } from "../art/Scene";
import { isMessage, t } from "../locales/words";
import { everyPlace, type JourneyView, type Prize } from "../protocol";
import { Button, TapGuard } from "../ui/controls/Button";
import { useTune } from "../ui/device/sound";
import { useReadAloud } from "../ui/device/speech";
import { Drinker } from "../ui/life/Drinker";
import { charmName, KindBottle } from "../ui/life/potionKinds";
import { Glimpse } from "./Places";
import { backdropOf, sceneryOf } from "./places/looks";
import { HatArt } from "./Wardrobe";

export function PrizeArt({ prize }: { prize: Prize }) {
  if (prize.type === "NewPotion") return <KindBottle charm={prize.potion} />;
  return prize.type === "NewHat" ? <HatArt hat={prize.hat} /> : <Glimpse place={prize.place} />;
}

export function prizeName(prize: Prize): string {
  if (prize.type === "NewPotion") return charmName(prize.potion);
  return t(prize.type === "NewHat" ? `hat.${prize.hat}` : `place.${prize.place}`);
}

interface Props {
  prize: Prize;
  journey: JourneyView;
  onSeen: () => void;
}

/** Something has opened. The child's own tap drinks it, puts it on or goes there. */
export function News({ prize, journey, onSeen }: Props) {
  const [tried, setTried] = useState(false);
  const [drunk, setDrunk] = useState(false);
  const page = useRef<HTMLElement>(null);
  const { creature } = journey.child;
  const arrived = tried && prize.type === "NewPlace" ? prize.place : undefined;
  const rival = arrived && journey.rivals[everyPlace.indexOf(arrived)];
  const rivalName = `bot.${rival}`;
  const words = isMessage(rivalName)
    ? t("path.meet", { name: t(rivalName) })
    : t(`path.${prize.type}`, { name: prizeName(prize) });
  const leaving = journey.news.some(({ type }) => type === "NewPlace");
  const place = everyPlace[journey.games.length - (leaving ? 2 : 1)] ?? journey.place;
  useTune(!tried ? "fanfare" : prize.type === "NewPotion" ? null : "sparkle", String(tried));
  useReadAloud(words);
  useEffect(() => page.current?.querySelector("button")?.focus(), [tried]);

  const hat = prize.type === "NewHat" ? (tried ? prize.hat : null) : journey.hat;
  return (
    <Scene scenery={arrived ? sceneryOf(arrived) : backdropOf(place)}>
      <main class="unveiling" ref={page} data-tint="0" data-arrived={arrived}>
        {!arrived && <Confetti />}
        <h1 aria-live="polite">{words}</h1>
        <div class="unveiling-stage">
          <span class="unveiling-figure">
            {tried && prize.type === "NewPotion" ? (
              <Drinker
                creature={creature}
                hat={hat}
                charm={prize.potion}
                onDone={() => setDrunk(true)}
              />
            ) : (
              <Figure creature={creature} hat={hat} mood={tried ? "cheering" : "amazed"} />
            )}
          </span>
          {rival && (
            <span class="unveiling-figure" data-tint="3">
              <Figure creature={rival} hat={null} mood="waving" />
            </span>
          )}
          {!tried && (
            <TapGuard subject="prize">
              <Button
                tone="bare"
                class="prize"
                label={prizeName(prize)}
                onPress={() => setTried(true)}
              >
                <PrizeArt prize={prize} />
                <Pointer />
              </Button>
            </TapGuard>
          )}
        </div>
        <footer>
          {tried && (
            <TapGuard subject="onward">
              <Button big tone="green" icon="next" label={t("path.onward")} onPress={onSeen}>
                {(drunk || prize.type !== "NewPotion") && <Pointer />}
              </Button>
            </TapGuard>
          )}
        </footer>
      </main>
    </Scene>
  );
}
