import { Icon } from "../art/Icon";
import { GamePicture } from "../games/GamePicture";
import type { BoardGame } from "../games/game";
import { t } from "../locales/words";
import type { BoardGameName } from "../protocol";
import { Choice } from "../ui/controls/fields";
import { Drawer } from "../ui/pieces/Drawer";

type Only = BoardGameName | null;

/** One game for the whole starter, or with null a mix of them. */
export function GameChoice(props: {
  games: readonly BoardGame[];
  value: Only;
  onChange: (only: Only) => void;
}) {
  const { games, value, onChange } = props;
  const find = (only: Only) => games.find(({ name }) => name === only);
  const name = (only: Only) => find(only)?.title() ?? t("board.mixed");

  function picture(only: Only) {
    const game = find(only);
    return game ? <GamePicture game={game.like} /> : <Icon name="again" />;
  }

  return (
    <div>
      <Drawer title={t("board.games")} picture={picture(value)} summary={name(value)}>
        <Choice
          label={t("board.games")}
          options={[null, ...games.map((each) => each.name)]}
          {...{ value, name, picture, onChange }}
        />
      </Drawer>
    </div>
  );
}
