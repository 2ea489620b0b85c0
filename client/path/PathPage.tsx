import "./words/add";
import "./PathPage.css";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { Pointer } from "../art/Pointer";
import { Scene } from "../art/Scene";
import { GamePicture } from "../games/GamePicture";
import { explain, t } from "../locales/words";
import { refreshFamily, useChildren } from "../net/family";
import { everyPlace, type JourneyView } from "../protocol";
import { ShelfButton } from "../shelf/ShelfButton";
import { Button, TapGuard } from "../ui/controls/Button";
import { HomeButton } from "../ui/controls/HomeButton";
import { useMusic } from "../ui/device/sound";
import { useReadAloud, useReadingFor } from "../ui/device/speech";
import { Doorstep } from "../ui/loading/Doorstep";
import { TryAgain } from "../ui/loading/later";
import { Notice, useNotice } from "../ui/pieces/Notice";
import { goTo, roomQuery } from "../ui/place";
import { Companions, creaturesIn } from "./Companions";
import { type Company, companies, nextGame, openLevel, useJourney } from "./journey";
import { News } from "./News";
import { Places } from "./Places";
import { sceneryOf } from "./places/looks";
import { Trail } from "./Trail";
import { Wardrobe } from "./Wardrobe";

type Loaded = ReturnType<typeof useJourney> & { journey: JourneyView };

export function PathPage({ child }: { child: number }) {
  const { journey, ...rest } = useJourney(child);
  useEffect(() => void refreshFamily(), []);
  if (journey) return <PathMap journey={journey} {...rest} />;
  return (
    <Scene>
      <Doorstep
        words={rest.trouble ? explain(rest.trouble) : t("load.waiting")}
        waiting={!rest.trouble}
      >
        {rest.trouble?.reason === "unreachable" && <TryAgain onPress={rest.load} />}
      </Doorstep>
    </Scene>
  );
}

function PathMap({ journey, wear, see }: Loaded) {
  const { child, closed, news } = journey;
  const [place, setPlace] = useState(journey.place);
  const [company, setCompany] = useState<Company>(
    companies.get(child.id) ?? { children: [], grownUp: false },
  );
  const [busy, setBusy] = useState(false);
  const [told, tell] = useNotice();
  const others = useChildren().filter(({ id }) => id !== child.id);
  const [prize] = news;
  const words = closed ? t("path.closed") : t(`place.${place}`);
  const game = journey.games[everyPlace.indexOf(place)] ?? nextGame(journey);
  useMusic(place);
  useReadingFor(child.read_aloud);
  useReadAloud(prize ? null : words);

  async function play() {
    if (busy) return;
    setBusy(true);
    companies.set(child.id, company);
    const children = company.children.filter((id) => others.some((each) => each.id === id));
    const { value, trouble } = await openLevel(child.id, place, { ...company, children });
    setBusy(false);
    if (value?.code) goTo(roomQuery(value.code));
    else if (trouble) tell(explain(trouble));
  }

  if (prize)
    return <News key={news.length} prize={prize} journey={journey} onSeen={() => see(prize)} />;
  return (
    <Scene scenery={sceneryOf(place)}>
      <main class="path" data-closed={closed || undefined} data-tint="0">
        <header>
          <HomeButton />
          <Places journey={journey} shown={place} onShow={setPlace} />
          <h1>
            {closed && <Icon name="moon" />}
            {words}
          </h1>
        </header>
        <Trail
          key={place}
          journey={journey}
          place={place}
          company={creaturesIn(company, others, child)}
        />
        <footer>
          <ShelfButton child={child.id} wordless />
          <Wardrobe journey={journey} onWear={wear} />
          <Companions child={child} others={others} company={company} onChange={setCompany} />
          <TapGuard subject="map">
            <Button
              big={!closed}
              tone={closed ? "plain" : "green"}
              class="next-level"
              onPress={play}
            >
              <span class="level-picture">
                <GamePicture game={game} />
              </span>
              <span class="spoken">
                {t(closed ? "path.play_on" : "path.play", { game: t(`game.${game}`) })}
              </span>
              <Icon name="play" />
              {!closed && <Pointer />}
            </Button>
          </TapGuard>
        </footer>
      </main>
      <Notice told={told} />
    </Scene>
  );
}
