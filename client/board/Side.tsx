import "./Side.css";
import { Art, At, Star } from "../art/Art";
import { Figure, type Mood } from "../art/creatures/Figure";
import { t } from "../locales/words";
import type { Creature, Sides } from "../protocol";
import { Drinker } from "../ui/life/Drinker";
import { useSurroundings } from "../ui/life/surroundings";
import type { Shown } from "./useStarter";

const CAST = {
  dragon: [
    { name: "class", creature: "owl", tint: 2 },
    { name: "dragon", creature: "dragon", tint: 0 },
  ],
  halves: [
    { name: "foxes", creature: "fox", tint: 5 },
    { name: "owls", creature: "owl", tint: 2 },
  ],
} as const satisfies Record<Sides, { name: string; creature: Creature; tint: number }[]>;

export const castOf = (sides: Sides, side: number) => CAST[sides][side ? 1 : 0];

/** A half of the room, the whole class or the dragon, with their stars. */
export function Side({ side, shown: { play, view, step } }: { side: 0 | 1; shown: Shown }) {
  const { charms } = useSurroundings();
  const { name, creature, tint } = castOf(play.sides, side);
  const round = view.now.type === "BoardRound" ? view.now : undefined;
  const [score, done] = [view.scores[side], play.marks.length];
  const revealed = step === "revealed";
  const answers = round?.side === side;
  const says = side === 1 ? (round?.dragon_says ?? null) : null;
  const charm = charms[(play.starter + done) % charms.length];

  function mood(): Mood {
    if (!round) return "waving";
    if (!revealed) return answers || says !== null ? "thinking" : "watching";
    return says === null || round.dragon_wins ? "cheering" : "shrugging";
  }

  return (
    <div
      class="board-side"
      data-tint={tint}
      data-turn={(answers && play.sides === "halves") || undefined}
    >
      <span>
        {revealed && answers && charm ? (
          <Drinker key={done} creature={creature} charm={charm} />
        ) : (
          <Figure creature={creature} mood={mood()} moment={done} />
        )}
      </span>
      <div>
        {says !== null && (
          <p class="board-slate" data-wrong={(revealed && !round?.dragon_wins) || undefined}>
            {revealed && (
              <span class="spoken">
                {t(round?.dragon_wins ? "board.dragon_right" : "board.dragon_wrong")}
              </span>
            )}
            {revealed ? says : <span aria-hidden="true">…</span>}
          </p>
        )}
        {answers && play.sides === "halves" && <p class="board-turn">{t("board.your_turn")}</p>}
        <p class="board-score">
          <small>{t(`board.side.${name}`)}</small>
          <b key={score}>
            <Art width={24} height={24}>
              <At x={12} y={12}>
                <Star />
              </At>
            </Art>
            {score}
            <span class="spoken">{t("board.stars")}</span>
          </b>
        </p>
      </div>
    </div>
  );
}
