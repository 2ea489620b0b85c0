import "./Rules.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { Pointer } from "../art/Pointer";
import { t } from "../locales/words";
import { everyFoul, everyLevel, type GameId } from "../protocol";
import { Button } from "../ui/controls/Button";
import { ReadAloudButton } from "../ui/controls/DeviceButtons";
import { hush, useReadAloud } from "../ui/device/speech";
import { Sheet } from "../ui/pieces/Sheet";
import { markLearnt } from "./offer";
import { PAGES } from "./pages";
import { Tutorial } from "./Tutorial";

interface Props {
  game: GameId;
  /** Goes straight to the tutorial, and closes after it. */
  playing?: boolean;
  onClose: () => void;
}

export function Rules({ game, playing, onClose }: Props) {
  const [trying, setTrying] = useState(false);
  const { steps, rulings } = PAGES[game];
  const spoken = steps.map(([id]) => t(id)).join("\n");
  useReadAloud(playing || trying ? null : spoken);
  // The rules are long, and must not be read on over the game.
  useLayoutEffect(() => hush, [trying]);
  if (playing) return <Tutorial game={game} onClose={onClose} />;

  function tryIt() {
    markLearnt(game);
    setTrying(true);
  }

  return (
    <Sheet title={t(`game.${game}`)} onClose={onClose}>
      <div class="rules-buttons">
        <Button big tone="gold" onPress={tryIt}>
          <Pointer />
          {t("learn.show")}
        </Button>
        <ReadAloudButton words={spoken} />
      </div>
      <ol class="rules">
        {steps.map(([id, picture]) => (
          <li key={id}>
            <div class="rule-picture" aria-hidden="true" data-game={game}>
              {picture}
            </div>
            {t(id)}
          </li>
        ))}
      </ol>
      {game === "whotz" ? <Fouls /> : <Levels />}
      <h3>{t("rules.rulings")}</h3>
      <p>{t("rules.rulings.about")}</p>
      <ul class="rule-list">
        {rulings.map((id) => (
          <li key={id}>
            <b class="ruling">{t("rules.ruling")}</b> {t(id)}
          </li>
        ))}
      </ul>
      <small>{t("rules.unofficial")}</small>
      {trying && <Tutorial game={game} onClose={() => setTrying(false)} />}
    </Sheet>
  );
}

function Levels() {
  return (
    <>
      <h3>{t("rules.levels")}</h3>
      <dl class="rule-list">
        {everyLevel.map((level) => (
          <div key={level}>
            <dt>{t(`level.${level}`)}</dt>
            <dd>{t(`level.${level}.about`)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Fouls() {
  return (
    <>
      <h3>{t("rules.fouls")}</h3>
      <p>{t("rules.fouls.about")}</p>
      <ul class="rule-list">
        {everyFoul.map((foul) => (
          <li key={foul} class="rule-foul">
            <Icon name="flag" />
            {t(`foul.${foul}`)}
          </li>
        ))}
      </ul>
    </>
  );
}
