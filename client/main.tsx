import "./ui/styles/fonts.css";
import "./ui/styles/tokens.css";
import "./ui/styles/base.css";
import "./ui/styles/forced-colours.css";
import { render } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { Scene } from "./art/Scene";
import { keepFamilyInStep } from "./family/records";
import { everyGame } from "./games/catalogue";
import { loadLanguage, useLanguage } from "./locales/choice";
import { t } from "./locales/words";
import { onKeyNeeded } from "./net/api";
import { Home } from "./screens/Home";
import { Room } from "./screens/Room";
import { spareComposingKeys } from "./ui/device/composing";
import { absorbDoubleTaps } from "./ui/device/doubleTaps";
import { clickForCrowdedTaps } from "./ui/device/fingers";
import { keepFocus } from "./ui/device/focus";
import { unlockSoundOnTap } from "./ui/device/sound";
import { unlockSpeechOnTap } from "./ui/device/speech";
import { keepTranslatedTextLive } from "./ui/device/translation";
import { bringToLife } from "./ui/life/liveliness";
import { withKey } from "./ui/link/operatorKey";
import { Doorstep } from "./ui/loading/Doorstep";
import { later, TryAgain, WholePage } from "./ui/loading/later";
import { closeOnBack, useQuery } from "./ui/place";

const Board = later(async () => {
  const games = Promise.all(everyGame.map((game) => game.loadBoardGames()));
  const [{ boardPage }, loaded] = await Promise.all([import("./board/Board"), games]);
  return boardPage(loaded.flat());
}, WholePage);
const Classroom = later(async () => (await import("./classroom/Classroom")).Classroom, WholePage);
const GrownUps = later(async () => (await import("./grownups/GrownUps")).GrownUps, WholePage);
const PathPage = later(async () => (await import("./path/PathPage")).PathPage, WholePage);
const Print = later(async () => {
  const kits = Promise.all(everyGame.flatMap((game) => game.loadPrintKit?.() ?? []));
  const [{ printPage }, loaded] = await Promise.all([import("./print/Print"), kits]);
  return printPage(loaded);
}, WholePage);

function App() {
  useLanguage();
  const [fault, recover] = useErrorBoundary((error) => console.error(error));
  useEffect(() => {
    addEventListener("popstate", recover);
    return () => removeEventListener("popstate", recover);
  }, [recover]);
  if (!fault) return <Page />;
  return (
    <Scene>
      <Doorstep words={t("load.fault")}>
        <TryAgain />
      </Doorstep>
    </Scene>
  );
}

function Page() {
  const query = useQuery();
  if (query.has("class") || query.has("teach")) return <Classroom query={query} />;
  if (query.has("family")) return <GrownUps query={query} />;
  if (query.has("path"))
    return <PathPage key={query.get("path")} child={Number(query.get("path"))} />;
  if (query.has("board")) return <Board query={query} />;
  if (query.has("print")) return <Print query={query} />;
  const [code, watching] = [query.get("room"), query.has("watch")];
  return code ? <Room key={`${code}/${watching}`} code={code} watching={watching} /> : <Home />;
}

const root = document.getElementById("app") as HTMLElement;
keepFamilyInStep();
onKeyNeeded(withKey);
keepFocus(root);
closeOnBack();
clickForCrowdedTaps();
absorbDoubleTaps();
spareComposingKeys();
unlockSoundOnTap();
bringToLife();
unlockSpeechOnTap();
// iOS shows :active at once only if something listens for touches.
document.addEventListener("touchstart", () => {}, { passive: true });
loadLanguage().then(() => {
  render(<App />, root);
  keepTranslatedTextLive(root);
  document.getElementById("no-script")?.remove();
});
