import "./Home.css";
import { useState } from "preact/hooks";
import { Scene } from "../art/Scene";
import { Children } from "../family/Children";
import { everyGame } from "../games/catalogue";
import { GamePicture } from "../games/GamePicture";
import { explain, t } from "../locales/words";
import { type Answer, lookUpRoom, openRoom } from "../net/api";
import { readCode } from "../net/codes";
import { goOn } from "../net/family";
import { onSite } from "../net/host";
import { recall } from "../net/memory";
import { CLASS_CODE_LENGTH } from "../protocol";
import { ShelfButton } from "../shelf/ShelfButton";
import { SiteCorner } from "../site/SiteCorner";
import { Button } from "../ui/controls/Button";
import { DeviceButtons } from "../ui/controls/DeviceButtons";
import { useReadAloud } from "../ui/device/speech";
import { Notice, useNotice } from "../ui/pieces/Notice";
import { goTo, pathQuery, roomQuery } from "../ui/place";
import { useFresh } from "../ui/timers";
import { UnfinishedGames, useRememberedRooms } from "./WaysBack";

const SLOW_ANSWER_MS = 600;

export function Home() {
  const [code, setCode] = useState("");
  const [busy, setBusy] = useState(false);
  const [told, tell] = useNotice();
  const slow = !useFresh(String(busy), SLOW_ANSWER_MS);
  useReadAloud(t("home.tagline"));

  async function enter(ask: () => Promise<Answer<{ code: string | null }>>, otherwise = "") {
    if (busy) return;
    setBusy(true);
    const { value, trouble } = await ask();
    setBusy(false);
    if (value) goTo(value.code ? roomQuery(value.code) : otherwise);
    else tell(explain(trouble));
  }

  return (
    <Scene>
      <main class="home">
        <h1>{t("app.name")}</h1>
        <div class="home-tools">
          <ShelfButton />
          <DeviceButtons />
        </div>
        <p class="home-tagline">{t("home.tagline")}</p>
        <div class="doors">
          {everyGame.map(
            ({ name, door: game, scenery }) =>
              game && (
                <Button
                  key={game}
                  tone="bare"
                  class={`door ${scenery.name}`}
                  onPress={() => enter(() => openRoom(game))}
                >
                  <span class="door-picture">
                    <GamePicture game={game} />
                  </span>
                  <span class="door-words">
                    <strong>{t(`home.${name}`)}</strong>
                    {t(`home.${name}.about`)}
                  </span>
                </Button>
              ),
          )}
        </div>
        <Children onPlay={(child) => enter(() => goOn(child), pathQuery(child))} />
        <WaysBack />
        {onSite ? (
          <SiteCorner />
        ) : (
          <form
            class="code-form"
            onSubmit={(event) => {
              event.preventDefault();
              const letters = readCode(code);
              // Only a class's code has a digit. What follows it may be the teacher's key.
              if (/\d/.test(letters)) goToClass(letters.slice(0, CLASS_CODE_LENGTH));
              else enter(() => lookUpRoom(code));
            }}
          >
            <label for="code">{t("home.code")}</label>
            <input
              id="code"
              class="text-box"
              value={code}
              onInput={(event) => setCode(event.currentTarget.value)}
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
            />
            <Button submits tone={code ? "gold" : "quiet"}>
              {t("home.join")}
            </Button>
          </form>
        )}
        <footer>
          <Button tone="quiet" icon="chart" onPress={() => goTo("?family")}>
            {t("family.grown_ups")}
          </Button>
          {!onSite && (
            <Button tone="quiet" icon="people" onPress={() => goTo("?teach")}>
              {t("home.teach")}
            </Button>
          )}
          <Button tone="quiet" icon="screen" onPress={() => goTo("?board")}>
            {t("home.board")}
          </Button>
          <Button tone="quiet" icon="printer" onPress={() => goTo("?print")}>
            {t("home.print")}
          </Button>
        </footer>
      </main>
      <Notice told={told} lasting={busy && slow ? t("link.connecting") : undefined} />
    </Scene>
  );
}

function WaysBack() {
  const rooms = useRememberedRooms();
  const [last] = rooms.some((room) => room.unfinished) ? [] : rooms;
  const lastClass = !onSite && recall("lastClass");
  return (
    <div class="last-room">
      <UnfinishedGames rooms={rooms} />
      {last && (
        <Button tone="quiet" icon="play" onPress={() => goTo(roomQuery(last.code))}>
          {t("home.return", { code: last.code })}
        </Button>
      )}
      {lastClass && (
        <Button tone="gold" icon="people" onPress={() => goToClass(lastClass)}>
          {t("home.class")}
        </Button>
      )}
    </div>
  );
}

function goToClass(code: string): void {
  goTo(`?class=${encodeURIComponent(code)}`);
}
