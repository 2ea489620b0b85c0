// The rules for a table with no screen, one page for each game.
import "./RuleSheet.css";
import type { ComponentChildren } from "preact";
import { CardFace } from "../../games/numerus/table/cards";
import { Bugs } from "../../games/whotz/Bugs";
import { type MessageId, t } from "../../locales/words";
import { everyFoul, WHOTZ_BOX } from "../../protocol";
import { PotionCard } from "./cutOuts";

const FOUR = [1, 2, 3, 4] as const;
const FIVE = [...FOUR, 5] as const;
const FIGURES = {
  add: WHOTZ_BOX.most_to_add,
  multiply: WHOTZ_BOX.most_to_multiply,
  seconds: WHOTZ_BOX.turn_s,
};

function RuleSheet(props: { title: string; about: string; children: ComponentChildren }) {
  return (
    <section class="print-page print-rules">
      <h2>{props.title}</h2>
      <p>{props.about}</p>
      {props.children}
      <small>{t("rules.unofficial")}</small>
    </section>
  );
}

function Lines({ ids, numbered }: { ids: readonly MessageId[]; numbered?: boolean }) {
  const List = numbered ? "ol" : "ul";
  return (
    <List>
      {ids.map((id) => (
        <li key={id}>{t(id, FIGURES)}</li>
      ))}
    </List>
  );
}

export function NumerusRules() {
  const parts = ["number", "cards", "stars", "colours"] as const;
  return (
    <RuleSheet title={t("print.numerus")} about={t("print.numerus.about")}>
      <div class="print-columns">
        <div class="print-example" aria-hidden="true">
          <span class="print-card">
            <CardFace card={{ value: 4, colour: "blue" }} />
          </span>
          +
          <span class="print-card">
            <CardFace card={{ value: 3, colour: "yellow" }} />
          </span>
          =
          <PotionCard potion={{ number: 7, cards: 2, colour: "green", points: 1 }} />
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

export function WhotzRules() {
  return (
    <RuleSheet title={t("game.whotz")} about={t("print.whotz.about")}>
      <div class="print-example">
        <Bugs tiles={[5, 3]} operation="add" total={8} />
        <p class="print-clue">{t("print.whotz.example")}</p>
      </div>
      <div>
        <h3>{t("print.set_up.title")}</h3>
        <Lines numbered ids={FOUR.map((step) => `print.whotz.set_up.${step}` as const)} />
      </div>
      <div>
        <h3>{t("print.turn.title")}</h3>
        <Lines numbered ids={FOUR.map((step) => `print.turn.${step}` as const)} />
        <p>{t("print.whotz.winning")}</p>
      </div>
      <div>
        <h3>{t("print.fouls.title")}</h3>
        <p>{t("print.fouls.about")}</p>
        <Lines ids={everyFoul.map((foul) => `print.foul.${foul}` as const)} />
        <small>{t("print.whotz.ruling")}</small>
      </div>
    </RuleSheet>
  );
}
