// A room that was laid for the path: its place's look and customers, and the way back to the map.
import "./words/add";
import "./Level.css";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { Pointer } from "../art/Pointer";
import { night, Scene } from "../art/Scene";
import { gameOf, modeOf } from "../games/catalogue";
import { GamePicture } from "../games/GamePicture";
import type { GameView } from "../games/game";
import { Learning } from "../learning/LearnButton";
import { t } from "../locales/words";
import { recall, remember } from "../net/memory";
import { useSession } from "../net/session";
import { everyPlace, everyRarePotion, LEVELS_IN_STOP } from "../protocol";
import { Outline } from "../shelf/Outline";
import { Button } from "../ui/controls/Button";
import { useMusic } from "../ui/device/sound";
import { type Surroundings, SurroundingsContext, useSurroundings } from "../ui/life/surroundings";
import { goTo, pathQuery } from "../ui/place";
import { nextGame, useJourney } from "./journey";
import { PrizeArt, prizeName } from "./News";
import { backdropOf, LOOKS, morningOf } from "./places/looks";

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

export function Level({ children }: { children: ComponentChildren }) {
  const { view } = useSession();
  const { place, stops, first } = read(view.occasion ?? "");
  // Only their own family's device is told who they are.
  const child = view.players.find((each) => each.child)?.child;
  const [teaching, setTeaching] = useState(first && view.host && recall("taughtIn") !== view.code);
  const usual = useSurroundings();
  const { name } = gameOf(view.setup.game).scenery;
  const backdrop = useMemo(
    () => (name === night.name ? backdropOf(place) : morningOf(place, name)),
    [place, name],
  );
  const taken = view.players.map(({ creature }) => creature);
  useMusic(place);

  const surroundings = useMemo((): Surroundings => {
    const newest = everyRarePotion.slice(0, stops).reverse().slice(0, NEWEST_POTIONS);
    return {
      customers: LOOKS[place].customers.filter((each) => !taken.includes(each)),
      charms: [...newest, ...usual.charms.slice(stops % 3)].slice(0, ON_OFFER),
      untaught: first,
      onward: child && <Onward child={child} />,
      menu: child && (
        <Button tone="green" icon="map" onPress={() => goTo(pathQuery(child))}>
          {t("path.to_map")}
        </Button>
      ),
    };
  }, [view.occasion, child, taken.join()]);

  const { match } = view;
  const { needsTeaching = () => true } = modeOf(view.setup.game) as {
    needsTeaching?: (game: GameView) => boolean;
  };
  const due = match && !match.standings.ending && needsTeaching(match.game);

  function taught() {
    remember("taughtIn", view.code);
    setTeaching(false);
  }

  return (
    <SurroundingsContext.Provider value={surroundings}>
      <Scene scenery={backdrop}>
        {children}
        {teaching && due && <Learning game={view.setup.game} playing onClose={taught} />}
      </Scene>
    </SurroundingsContext.Provider>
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
