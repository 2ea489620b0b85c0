import "./Worked.css";
import { EmblemArt } from "../../../art/brewing/ingredients";
import { t } from "../../../locales/words";
import { useMatch } from "../../../net/session";
import { everyIngredientColour, type Guide, type Verdict } from "../../../protocol";
import { verdictWords } from "./news";
import { WorkedSum } from "./WorkedSum";

/** A claim worked out, with a kind and exact word on how it went. */
export function Worked({ verdict }: { verdict: Verdict }) {
  const { at } = useMatch();
  const { total, cards, seat, potion } = verdict;
  return (
    <>
      {cards.length > 0 && <WorkedSum cards={cards} operation={potion.operation} total={total} />}
      <p class="verdict">{verdictWords(verdict, at(seat).name)}</p>
    </>
  );
}

/** A player's own rule, where it differs from what the potions show. In brief it is a picture. */
export function OwnRule({ guide, brief }: { guide?: Guide | null; brief?: boolean }) {
  const level = guide?.rule.level;
  if (!level || level === "standard") return null;
  const words = t(`guide.${level}`);
  return (
    <p class="own-rule" data-brief={brief || undefined}>
      <span aria-hidden="true">
        {level === "colour"
          ? everyIngredientColour.map((colour) => <EmblemArt key={colour} colour={colour} />)
          : t("guide.simplified.short")}
      </span>
      <span class={brief ? "spoken" : undefined}>{words}</span>
    </p>
  );
}
