import "../ui/pieces/ruleList.css";
import "./Rules.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Pointer } from "../art/Pointer";
import { gameOf } from "../games/catalogue";
import type { Guide } from "../games/game";
import { t } from "../locales/words";
import type { GameId } from "../protocol";
import { Button } from "../ui/controls/Button";
import { ReadAloudButton } from "../ui/controls/DeviceButtons";
import { hush, useReadAloud } from "../ui/device/speech";
import { Sheet } from "../ui/pieces/Sheet";
import { markLearnt } from "./offer";
import { Tutorial } from "./Tutorial";

const IN_EVERY_GAME = ["ruling.outage", "ruling.missing_player"] as const;

interface Props {
  game: GameId;
  guide: Guide;
  /** Goes straight to the tutorial, and closes after it. */
  playing?: boolean;
  onClose: () => void;
}

export function Rules({ game, guide, playing, onClose }: Props) {
  const [trying, setTrying] = useState(false);
  const { rules, Details, rulings, tutorial } = guide;
  const spoken = rules.map(([id]) => t(id)).join("\n");
  useReadAloud(playing || trying ? null : spoken);
  // The rules are long, and must not be read on over the game.
  useLayoutEffect(() => hush, [trying]);
  if (playing) return <Tutorial game={game} script={tutorial} onClose={onClose} />;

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
        {rules.map(([id, picture]) => (
          <li key={id}>
            <div class="rule-picture" aria-hidden="true" data-game={gameOf(game).name}>
              {picture}
            </div>
            {t(id)}
          </li>
        ))}
      </ol>
      <Details />
      {rulings.length > 0 && (
        <>
          <h3>{t("rules.rulings")}</h3>
          <p>{t("rules.rulings.about")}</p>
          <ul class="rule-list">
            {[...rulings, ...IN_EVERY_GAME].map((id) => (
              <li key={id}>
                <b class="ruling">{t("rules.ruling")}</b> {t(id)}
              </li>
            ))}
          </ul>
          <small>{t("rules.unofficial")}</small>
        </>
      )}
      {trying && <Tutorial game={game} script={tutorial} onClose={() => setTrying(false)} />}
    </Sheet>
  );
}
