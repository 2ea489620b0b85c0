// A room that was laid for the path: its place's look and customers, and the way back to the map.
import "./words/add";
import "./Level.css";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { Pointer } from "../art/Pointer";
import { night, Scene, type Scenery } from "../art/Scene";
import { GamePicture } from "../games/GamePicture";
import { Learning } from "../learning/LearnButton";
import { t } from "../locales/words";
import { recall, remember } from "../net/memory";
import { useSession } from "../net/session";
import { everyPlace, everyRarePotion, LEVELS_IN_STOP } from "../protocol";
import { Outline } from "../shelf/Outline";
import { Button } from "../ui/controls/Button";
import { useMusic } from "../ui/device/sound";
import { type Setting, SettingContext, useSetting } from "../ui/life/setting";
import { goTo, pathQuery } from "../ui/place";
import { nextGame, useJourney } from "./journey";
import { PrizeArt, prizeName } from "./News";
import { backdropOf, LOOKS } from "./places/looks";

declare module "../net/memory" {
  interface Memory {
    /** The room whose tutorial was last closed, so that a reload does not open it again. */
    taughtIn: string;
  }
}

const ON_OFFER = 10;
const NEWEST_POTIONS = 5;

/** As `level_for` in family/path/levels.py writes it. */
function read(occasion: string) {
  const [, place, stops, first] = occasion.split("/");
  return {
    place: everyPlace.find((each) => each === place) ?? "wood",
    stops: Number(stops),
    first: first === "first",
  };
}

export function Level({ scenery, children }: { scenery: Scenery; children: ComponentChildren }) {
  const { view } = useSession();
  const { place, stops, first } = read(view.occasion ?? "");
  // Only their own family's device is told who they are.
  const child = view.players.find((each) => each.child)?.child;
  const [teaching, setTeaching] = useState(first && view.host && recall("taughtIn") !== view.code);
  const usual = useSetting();
  const backdrop = useMemo(() => backdropOf(place), [place]);
  const taken = view.players.map(({ creature }) => creature);
  useMusic(place);

  const setting = useMemo((): Setting => {
    const newest = everyRarePotion.slice(0, stops).reverse().slice(0, NEWEST_POTIONS);
    return {
      customers: LOOKS[place].customers.filter((each) => !taken.includes(each)),
      charms: [...newest, ...usual.charms.slice(stops % 3)].slice(0, ON_OFFER),
      onward: child && <Onward child={child} />,
      menu: child && (
        <Button tone="green" icon="map" onPress={() => goTo(pathQuery(child))}>
          {t("path.to_map")}
        </Button>
      ),
    };
  }, [view.occasion, child, taken.join()]);

  function taught() {
    remember("taughtIn", view.code);
    setTeaching(false);
  }

  return (
    <SettingContext.Provider value={setting}>
      <Scene scenery={scenery.name === night.name ? backdrop : scenery}>
        {children}
        {teaching && view.match && !view.match.standings.ending && (
          <Learning game={view.setup.game} playing onClose={taught} />
        )}
      </Scene>
    </SettingContext.Provider>
  );
}

/** Under the results: what this level has opened or filled, and the game that comes next. */
function Onward({ child }: { child: number }) {
  const { journey } = useJourney(child);
  const [prize] = journey?.news ?? [];
  const filling = journey && !journey.closed ? everyRarePotion[journey.stops] : undefined;
  return (
    <Button big tone="green" class="onward" onPress={() => goTo(pathQuery(child))}>
      <span class="onward-picture" data-new={prize?.type}>
        {prize ? (
          <PrizeArt prize={prize} />
        ) : filling ? (
          <Outline charm={filling} filled={(journey?.levels ?? 0) / LEVELS_IN_STOP} />
        ) : (
          <Icon name="map" />
        )}
      </span>
      <span class="spoken">
        {prize ? t(`path.${prize.type}`, { name: prizeName(prize) }) : t("path.onward")}
      </span>
      <Icon name="next" />
      <span class="onward-picture wide">
        {journey &&
          (journey.closed ? <Icon name="moon" /> : <GamePicture game={nextGame(journey)} />)}
      </span>
      <Pointer />
    </Button>
  );
}
