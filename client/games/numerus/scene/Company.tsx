import "./Company.css";
import { useEffect, useRef } from "preact/hooks";
import { Cauldron } from "../../../art/brewing/Cauldron";
import { charmOf } from "../../../art/brewing/charms";
import { EmblemArt } from "../../../art/brewing/ingredients";
import { Figure, type Mood } from "../../../art/creatures/Figure";
import { move } from "../../../art/motion";
import type { Seated } from "../../../net/session";
import type { Ingredient, TableView, Verdict } from "../../../protocol";
import { EFFECTS } from "../../../ui/life/potionKinds";
import { tintOf } from "../../../ui/tint";
import { Flights } from "./Flights";

const MOST_AFLOAT = 4;

/** What everybody at the table is reacting to. */
export interface Moment {
  table: TableView;
  /** Who is at work on a sum. */
  mover?: number;
  verdict?: Verdict | null;
}

function moodOf(seat: number, { mover, verdict }: Moment): Mood {
  if (verdict && !verdict.flaw) return "cheering";
  if (verdict) return verdict.seat === seat ? "shrugging" : "watching";
  return seat === mover ? "thinking" : "watching";
}

/** A player from head to toe, still wearing whatever their last potion gave them. */
export function Alchemist(props: { player: Seated; moment: Moment; look?: "left" | "right" }) {
  const { player, moment, look } = props;
  const potions = moment.table.shelves[player.seat]?.potions ?? [];
  // One that is still on show has not been drunk yet.
  const onShow = moment.verdict?.seat === player.seat && !moment.verdict.flaw;
  const drunk = potions[potions.length - (onShow ? 2 : 1)];
  const effect = drunk && EFFECTS[charmOf(drunk)];
  const lasting = effect?.becomes ? undefined : effect;
  const mood = moodOf(player.seat, moment);
  return (
    <Figure
      creature={player.creature}
      mood={mood}
      look={mood === "watching" ? look : undefined}
      behind={lasting?.behind}
    >
      {lasting?.over}
    </Figure>
  );
}

interface Props {
  players: readonly Seated[];
  moment: Moment;
  /** The cards of the sum in progress. */
  added: readonly { place: number; card: Ingredient }[];
  /** The cauldron and whoever claimed have stepped onto the table. */
  away?: boolean;
}

/** The cauldron, with the players round it. It is a picture: the scores and the log say it all. */
export function Company({ players, moment, added, away }: Props) {
  const pot = useRef<HTMLDivElement>(null);
  const missed = Boolean(moment.verdict?.flaw);
  useEffect(() => void (missed && move(pot.current, "wobble")), [missed]);
  // Where there is room for only one, it is whoever is busy, or else a rival.
  const others = players.filter(({ seat }) => !away || seat !== moment.verdict?.seat);
  const foremost =
    others.find(({ seat }) => seat === moment.mover) ??
    others.find(({ mine }) => !mine) ??
    others[0];
  const half = Math.ceil(players.length / 2);
  const figures = players.map((player, index) => (
    <div
      key={player.id}
      class="alchemist"
      data-tint={tintOf(player.seat)}
      data-moving={player.seat === moment.mover || undefined}
      data-foremost={player === foremost || undefined}
      data-away={(away && player.seat === moment.verdict?.seat) || undefined}
    >
      <Alchemist player={player} moment={moment} look={index < half ? "right" : "left"} />
    </div>
  ));
  return (
    <div class="company" aria-hidden="true">
      {figures.slice(0, half)}
      <div ref={pot} class="pot" data-anchor="pot" data-away={away || undefined}>
        <Cauldron />
        <div class="afloat">
          {added.slice(-MOST_AFLOAT).map(({ place, card }) => (
            <EmblemArt key={place} colour={card.colour} />
          ))}
        </div>
      </div>
      {figures.slice(half)}
      {added.map(({ place, card }) => (
        <Flights
          key={place}
          flights={[
            { from: `place-${place}`, to: "pot", flyer: <EmblemArt colour={card.colour} /> },
          ]}
        />
      ))}
    </div>
  );
}
