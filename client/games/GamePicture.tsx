import { Art } from "../art/Art";
import type { GameId } from "../protocol";
import { modeOf } from "./catalogue";

export function GamePicture({ game }: { game: GameId }) {
  return (
    <Art width={210} height={140}>
      {modeOf(game).picture}
    </Art>
  );
}
