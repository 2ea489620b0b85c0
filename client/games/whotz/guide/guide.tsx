import "../../../ui/pieces/ruleList.css";
import "./guide.css";
import "../turn/words/add";
import { Icon } from "../../../art/Icon";
import { t } from "../../../locales/words";
import { everyFoul } from "../../../protocol";
import { Avatar } from "../../../ui/pieces/Avatar";
import { arrow, Bubble, piece } from "../../../ui/pieces/rulePictures";
import type { Guide } from "../../game";
import { HiddenBug } from "../art/Bug";
import { CountCard } from "../art/counts";
import { SandGlass } from "../art/SandGlass";
import { Bugs } from "../Bugs";
import { Picture } from "../gallery/Picture";
import { WorkedClue } from "../pictures/Clue";
import { PAIR_OF_FOURS } from "./example";
import { whotzSteps } from "./tutorial";

export const guide: Guide = {
  rules: [
    [
      "rules.draw",
      [piece(<CountCard count={2} />), arrow, piece(<HiddenBug />), piece(<HiddenBug />)],
    ],
    ["rules.total", <Bugs tiles={[5, 3]} operation="add" total={8} />],
    [
      "rules.describe",
      [
        <Avatar creature="fox" />,
        <Bubble>
          <Picture name="spider-legs" />
        </Bubble>,
        <Avatar creature="frog" />,
        <Bubble>8</Bubble>,
      ],
    ],
    ["rules.score", [piece(<SandGlass left={0.6} />), <Bugs tiles={[5, 3]} operation="add" />]],
  ],
  Details: Fouls,
  rulings: [
    "ruling.bag",
    "ruling.start",
    "ruling.key_in",
    "ruling.peek",
    "ruling.pass",
    "ruling.wrong_guess",
    "ruling.clue_first",
    "ruling.spent_kind",
    "ruling.appeal",
    "ruling.bots",
    "ruling.short_team",
    "ruling.empty_bag",
    "ruling.words",
    "ruling.tie",
  ],
  tutorial: whotzSteps,
};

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
      <h3>{t("rules.pictures")}</h3>
      <div class="rule-clue">
        <WorkedClue working={PAIR_OF_FOURS} />
      </div>
      <p>{t("rules.pictures.about")}</p>
      <p>{t("rules.pictures.fouls")}</p>
    </>
  );
}
