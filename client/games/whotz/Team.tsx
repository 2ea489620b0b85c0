import { Figure, type Mood } from "../../art/creatures/Figure";
import { type Seated, useMatch } from "../../net/session";
import type { WhotzView } from "../../protocol";

const MOST_SHOWN = 4;

interface Props {
  game: WhotzView;
  moodOf: (player: Seated) => Mood;
  moment: string | number;
}

/** Whole figures of the team whose turn it is, the describer first. */
export function Team({ game, moodOf, moment }: Props) {
  const { seats, at } = useMatch();
  const describer = at(game.describer);
  const others = seats.filter(
    (each) => each.team === game.team && each !== describer && !each.left,
  );
  return (
    <div class="team-figures">
      {[describer, ...others].slice(0, MOST_SHOWN).map((player) => (
        <Figure
          key={player.id}
          creature={player.creature}
          mood={moodOf(player)}
          look={player === describer ? "right" : "left"}
          moment={moment}
        />
      ))}
    </div>
  );
}
