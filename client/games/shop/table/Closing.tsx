import "./Shop.css";
import "./words/add";
import { GreatCauldron } from "../../../art/brewing/GreatCauldron";
import { t } from "../../../locales/words";
import { useMatch } from "../../../net/session";
import type { Ending, ShopView } from "../../../protocol";
import { Drinker } from "../../../ui/life/Drinker";
import { useSurroundings } from "../../../ui/life/surroundings";
import { EquationLine, spokenEquation } from "../../../ui/sums/EquationLine";
import { tintOf } from "../../../ui/tint";
import { customerOf } from "./Customers";

const MOST_TO_PRACTISE = 6;

/** The last customers drink. After a check, a child who has the screen alone sees what to practise. */
export function Closing({ ending }: { ending: Ending }) {
  const { match, seats } = useMatch();
  const { counters, full, round } = match.game as ShopView;
  const surroundings = useSurroundings();
  const missed = (counters.length === 1 && counters[0]?.check?.missed) || [];
  if (missed.length > 0)
    return (
      <p class="shop-practise">
        {t("shop.check.practise")}
        {missed.slice(0, MOST_TO_PRACTISE).map((sum, at) => (
          <span key={at} role="img" aria-label={spokenEquation(sum)}>
            <EquationLine equation={sum} />
          </span>
        ))}
      </p>
    );
  return (
    <>
      <p>{t(`ending.${ending}`)}</p>
      {round !== "check" && (
        <div
          class="shop-closing"
          style={{ "--closing": `${20 / Math.max(1, seats.length * 0.8)}vh` }}
        >
          <span>
            <GreatCauldron full={full} moment={1} />
          </span>
          {counters.slice(0, 3).map(
            ({ last }) =>
              last && (
                <span key={last.number} data-tint={tintOf(last.look)}>
                  <Drinker {...customerOf(surroundings, last.look)} hat={null} />
                </span>
              ),
          )}
        </div>
      )}
    </>
  );
}
