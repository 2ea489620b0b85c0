import { CardFace } from "../../../art/brewing/CardFace";
import { t } from "../../../locales/words";
import { Lines, RuleSheet } from "../../../ui/paper/RuleSheet";
import { blue, SEVEN, yellow } from "../samples";
import { PotionCard } from "./PotionCard";

const FIVE = [1, 2, 3, 4, 5] as const;

export function Rules() {
  const parts = ["number", "cards", "stars", "colours", "other"] as const;
  return (
    <RuleSheet title={t("home.numerus")} about={t("print.numerus.about")}>
      <div class="print-columns">
        <div class="print-example" aria-hidden="true">
          <span class="print-card">
            <CardFace card={blue(4)} />
          </span>
          +
          <span class="print-card">
            <CardFace card={yellow(3)} />
          </span>
          =
          <PotionCard potion={SEVEN} />
        </div>
        <div>
          <h3>{t("print.potion.title")}</h3>
          <Lines ids={parts.map((part) => `print.potion.${part}` as const)} />
        </div>
      </div>
      <div>
        <h3>{t("print.levels.title")}</h3>
        <dl>
          <dt>{t("level.simplified")}</dt>
          <dd>{t("level.simplified.about")}</dd>
          <dt>{t("level.standard")}</dt>
          <dd>{t("level.standard.about")}</dd>
          <dt>{t("level.colour")}</dt>
          <dd>{t("print.level.colour")}</dd>
        </dl>
      </div>
      <div>
        <h3>{t("print.set_up.title")}</h3>
        <p>{t("print.numerus.set_up")}</p>
      </div>
      <div class="print-columns">
        {(["practice", "fast"] as const).map((mode) => (
          <div key={mode}>
            <h3>{t(`print.${mode}.title`)}</h3>
            <Lines numbered ids={FIVE.map((step) => `print.${mode}.${step}` as const)} />
            <small>{t(`print.${mode}.ruling`)}</small>
          </div>
        ))}
      </div>
    </RuleSheet>
  );
}
