"""The rules of the fast game: which input leads where."""

from typing import TypeAlias

from msgspec.structs import replace

from numberplay.engine import inputs
from numberplay.engine.game import Needs, Start
from numberplay.engine.refusals import Reason, Refused
from numberplay.engine.standings import Standings
from numberplay.engine.units import GameMs
from numberplay.games.numerus.ending import NumerusEnding, Over, standings_at
from numberplay.games.numerus.fast.dealing import leader_deals, look, stop_looking
from numberplay.games.numerus.fast.floor import give_floor, hear_call, hurry, point_at, show_cards
from numberplay.games.numerus.fast.state import (
    Call,
    Calling,
    Deal,
    FastState,
    Looking,
    Pick,
    Show,
    Showing,
)
from numberplay.games.numerus.hurry import Hurry
from numberplay.games.numerus.settings import NumerusPlayer, NumerusSettings
from numberplay.games.numerus.table import set_table
from numberplay.records.events import PotionClaimed

Applied: TypeAlias = tuple[FastState, tuple[PotionClaimed, ...]]


def new(start: Start[NumerusSettings, NumerusPlayer]) -> FastState:
    return look(FastState(set_table(start), Looking(0, 0)), 0)


def apply(state: FastState, happening: inputs.Input[NumerusPlayer], now: GameMs) -> Applied:
    table, phase = state.table, state.phase
    if isinstance(phase, Over):
        if isinstance(happening, inputs.PlayOn) and phase.ending is NumerusEnding.TIME_LIMIT:
            return look(replace(state, wrapping_up=False), now), ()
        raise Refused(Reason.GAME_OVER)
    match happening:
        case inputs.Act(seat, Deal() as deal):
            return leader_deals(state, seat, deal, now), ()
        case inputs.Act(seat, Call() as call):
            return hear_call(state, seat, call, now), ()
        case inputs.Act(seat, Pick() as pick):
            return replace(state, phase=point_at(state, seat, pick)), ()
        case inputs.Act(seat, Show() as show):
            return show_cards(state, point_at(state, seat, show), now)
        case inputs.Act(seat, Hurry(floor)):
            return hurry(state, seat, now) if floor == state.floor else state, ()
        case inputs.Act():
            raise Refused(Reason.WRONG_GAME)
        case inputs.Timeout():
            return _time_out(state, now)
        case inputs.Away() | inputs.Back():
            away = inputs.away_after(table.away, happening, len(table.players))
            state = replace(state, table=replace(table, away=away))
            if isinstance(phase, Showing) and phase.caller in away:
                return look(state, now), ()
            return _look_again(state), ()
        case inputs.Skip(seat):
            if isinstance(phase, Showing) and seat == phase.caller:
                return show_cards(state, phase, now)
            if isinstance(phase, Looking) and seat == state.leader and table.pile:
                return stop_looking(state, now), ()
            raise Refused(Reason.NOTHING_TO_SKIP)
        case inputs.Adjust(seat, player):
            if seat in state.claiming:
                raise Refused(Reason.MID_MOVE)
            return _look_again(replace(state, table=table.adjusted(seat, player))), ()
        case inputs.Join(player):
            return _look_again(replace(state, table=table.joined(player))), ()
        case inputs.Moved():
            return state, ()
        case inputs.WrapUp():
            return _look_again(replace(state, wrapping_up=True)), ()
        case inputs.PlayOn():
            return replace(state, wrapping_up=False), ()
        case inputs.Stop():
            return replace(state, phase=Over(NumerusEnding.STOPPED)), ()


def deadline(state: FastState) -> GameMs | None:
    return None if isinstance(state.phase, Over) else state.phase.until_ms


def begun(state: FastState) -> bool:
    return state.floor > 0


def needs(state: FastState) -> Needs:
    table = state.table
    match state.phase:
        case Showing(caller):
            return (frozenset({caller}),)
        case Looking():
            speaking = table.present - state.silent
            return (frozenset(s for s in speaking if table.pile or table.brewable_by([s])),)
    return ()


def standings(state: FastState) -> Standings:
    return standings_at(state.table, state.phase)


def _time_out(state: FastState, now: GameMs) -> Applied:
    match state.phase:
        case Looking():
            return stop_looking(state, now), ()
        case Calling():
            return give_floor(state, state.phase, now), ()
        case Showing():
            # Cards that were pointed at in time have been shown, even without the last tap.
            return show_cards(state, state.phase, now)
    return look(state, now), ()


def _look_again(state: FastState) -> FastState:
    """The players have changed, but the wait for the next card does not start again."""
    return look(state, state.phase.since_ms) if isinstance(state.phase, Looking) else state
