import type { Seated } from "../../../net/session";
import type { TableView } from "../../../protocol";
import { Avatar } from "../../../ui/pieces/Avatar";
import { Scores } from "../../../ui/table/Scores";

export function PlayerScores(props: {
  table: TableView;
  players: readonly Seated[];
  active?: number;
}) {
  const scores = props.players.map((player) => ({
    index: player.seat,
    name: player.name,
    points: props.table.shelves[player.seat]?.points ?? 0,
    picture: <Avatar creature={player.creature} />,
    active: player.seat === props.active,
    offline: !player.online,
  }));
  return <Scores scores={scores} />;
}
