import type { HandView, WhotzView } from "../../../protocol";

export interface TurnProps {
  game: WhotzView;
  hand: HandView;
}
