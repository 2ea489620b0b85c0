import { t } from "../../../locales/words";
import { everyFoul, WHOTZ_BOX } from "../../../protocol";
import { Lines, RuleSheet } from "../../../ui/paper/RuleSheet";
import { Bugs } from "../Bugs";

const FOUR = [1, 2, 3, 4] as const;
const FIGURES = {
  add: WHOTZ_BOX.most_to_add,
  multiply: WHOTZ_BOX.most_to_multiply,
  seconds: WHOTZ_BOX.turn_s,
};

export function Rules() {
  return (
    <RuleSheet title={t("game.whotz")} about={t("print.whotz.about")}>
      <div class="print-example">
        <Bugs tiles={[5, 3]} operation="add" total={8} />
        <p class="print-clue">{t("print.whotz.example")}</p>
      </div>
      <div>
        <h3>{t("print.set_up.title")}</h3>
        <Lines
          figures={FIGURES}
          numbered
          ids={FOUR.map((step) => `print.whotz.set_up.${step}` as const)}
        />
      </div>
      <div>
        <h3>{t("print.turn.title")}</h3>
        <Lines figures={FIGURES} numbered ids={FOUR.map((step) => `print.turn.${step}` as const)} />
        <p>{t("print.whotz.winning")}</p>
      </div>
      <div>
        <h3>{t("print.fouls.title")}</h3>
        <p>{t("print.fouls.about")}</p>
        <Lines figures={FIGURES} ids={everyFoul.map((foul) => `print.foul.${foul}` as const)} />
        <small>{t("print.whotz.ruling")}</small>
      </div>
    </RuleSheet>
  );
}
