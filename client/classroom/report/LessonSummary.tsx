import "./LessonSummary.css";
import type { VNode } from "preact";
import { Confetti } from "../../art/Confetti";
import { t } from "../../locales/words";
import type { LessonEnding } from "../../protocol";
import { worked } from "../../ui/facts/wording";
import { useSize } from "../../ui/size";
import { trophiesOf } from "../trophies";
import { SumPicture } from "./charts/SumPicture";

const SHELF_SHAPE = 5;

/** The projector's last page. It takes the width of its parent, and suits a night scene. */
export function LessonSummary({
  summary,
  hatchlings,
}: {
  summary: LessonEnding;
  hatchlings: VNode[];
}) {
  const { potions, stars, sets_guessed, right_sums, missed } = summary;
  const [box, { width }] = useSize<HTMLElement>();
  const trophies = [
    ...trophiesOf(summary),
    ...hatchlings.map((picture, egg) => ({ key: `egg ${egg}`, picture })),
  ];
  const things = trophies.length;
  const rows = Math.max(1, Math.round(Math.sqrt(things / SHELF_SHAPE)));
  return (
    <section class="lesson-summary" ref={box} style={{ "--width": `${width}px` }}>
      <Confetti />
      <header>
        <h1>{headline(summary)}</h1>
        <p>
          {stars > 0 && <span>{t("summary.stars", { count: stars })}</span>}
          {potions > 0 && sets_guessed > 0 && (
            <span>{t("summary.guessed", { count: sets_guessed })}</span>
          )}
          {right_sums > 0 && <span>{t("summary.sums", { count: right_sums })}</span>}
        </p>
      </header>
      {things > 0 && (
        <div
          class="class-shelf"
          style={{ "--rows": rows, "--columns": Math.ceil(things / rows) }}
          aria-hidden="true"
        >
          {trophies.map(({ key, picture }) => (
            <span key={key}>{picture}</span>
          ))}
        </div>
      )}
      {missed.length > 0 && (
        <div class="tricky-sums">
          <h2>{t("summary.tricky", { count: missed.length })}</h2>
          <ul>
            {missed.map((sum) => (
              <li key={worked(sum)} class="paper">
                <b style={{ "--letters": worked(sum).length }}>{worked(sum)}</b>
                <SumPicture sum={sum} />
              </li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}

function headline({ potions, sets_guessed, served }: LessonEnding): string {
  if (served > potions) return t("summary.served", { count: served });
  if (potions) return t("summary.potions", { count: potions });
  return sets_guessed ? t("summary.numbers", { count: sets_guessed }) : t("summary.thanks");
}
