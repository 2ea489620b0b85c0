// What every part of a room's screen can know and do.
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type {
  Command,
  Countdown,
  GameAction,
  MatchView,
  Paused,
  PlayerView,
  RoomView,
  Setup,
} from "../protocol";
import type { LinkState } from "./link";

export interface Session extends LinkState {
  view: RoomView;
  /** Resolves with whether the command was accepted. A refusal is shown for the caller. */
  send: (command: Command) => Promise<boolean>;
  /** At a class's table, what stands in for the room's menu and for the buttons after a game. */
  classroom?: {
    menu: ComponentChildren;
    afterGame: ComponentChildren;
    /** The class keeps what a family's record would. */
    noteAge: (child: number, age: number) => void;
  };
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  return useContext(SessionContext) as Session;
}

export function latest<T extends { type: string }, K extends T["type"]>(
  items: readonly T[],
  type: K,
): Extract<T, { type: K }> | undefined {
  return items.filter((item): item is Extract<T, { type: K }> => item.type === type).pop();
}

/** The set-up with this device's unanswered changes in it, so that quick taps build on each other. */
export function useSetup(): [Setup, (changes: Partial<Setup>) => void] {
  const { view, pending, send } = useSession();
  const setup = latest(pending, "Configure")?.setup ?? view.setup;
  return [setup, (changes) => send({ type: "Configure", setup: { ...setup, ...changes } })];
}

export interface Seated extends PlayerView {
  seat: number;
  mine: boolean;
}

export interface Playing {
  match: MatchView;
  seats: readonly Seated[];
  at: (seat: number) => Seated;
  /** This device's moves that are still on their way. */
  moves: readonly (GameAction & { player: number })[];
  play: (seat: number, action: GameAction) => Promise<boolean>;
}

export const covers = (hold: MatchView["hold"]): hold is Paused | Countdown =>
  hold !== null && hold.type !== "Waiting";

export function useMatch(): Playing {
  const { view, pending, send } = useSession();
  const match = view.match as MatchView;
  const seats = match.lineup.map((id, seat) => {
    const player = view.players.find((each) => each.id === id) as PlayerView;
    return { ...player, seat, mine: view.device !== null && player.device === view.device };
  });
  const at = (seat: number) => seats[seat] as Seated;
  return {
    match,
    seats,
    at,
    moves: pending.flatMap((each) =>
      each.type === "Play" && each.action.type !== "Here"
        ? [{ ...each.action, player: each.player }]
        : [],
    ),
    // The game takes every move that a screen has accepted, so a covered table accepts none.
    play: async (seat, action) =>
      !covers(match.hold) &&
      send({ type: "Play", match: match.number, player: at(seat).id, action, late: false }),
  };
}

/** Says once that this screen answers a last call, and then answers each. */
export function useLastCalls(): void {
  const { send } = useSession();
  const { match, seats } = useMatch();
  const { number, clock_ms, last_call, standings } = match;
  const player = standings.ending ? undefined : seats.find((each) => each.mine)?.id;
  const calledAt = last_call.some((seat) => seats[seat]?.mine) ? clock_ms : null;
  const introduced = useRef(false);
  useLayoutEffect(() => {
    if (player === undefined || (introduced.current && calledAt === null)) return;
    introduced.current = true;
    const action = { type: "Here", clock_ms: calledAt } as const;
    send({ type: "Play", match: number, player, action, late: false });
  }, [player, calledAt]);
}

/** Reads the game's clock, which runs on between views unless the game is held. */
export function useGameClock(): () => number {
  const { view, receivedAt } = useSession();
  const { clock_ms, hold } = view.match as MatchView;
  return () => clock_ms + (hold ? 0 : performance.now() - receivedAt);
}
