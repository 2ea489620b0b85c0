"""Between claims: dealing, lifting the silence, and noticing the end."""

from msgspec.structs import replace

from numberplay.engine.refusals import Reason, Refused
from numberplay.engine.units import GameMs, Seat
from numberplay.games.numerus.brewing import FEWEST_CARDS
from numberplay.games.numerus.ending import NumerusEnding, Over, not_found
from numberplay.games.numerus.fast.state import Deal, FastState, Looking
from numberplay.games.numerus.hurry import unhurried
from numberplay.games.numerus.refusals import NumerusReason
from numberplay.games.numerus.settings import Pace

LEADER_PATIENCE_S = 15
LAST_CALL_S = 30


def look(state: FastState, since_ms: GameMs) -> FastState:
    """Let everyone look for a sum, or end the game."""
    table = state.table
    if not table.open_potions:
        return replace(state, phase=Over(NumerusEnding.NO_POTIONS))
    if not table.pile and not table.brewable_by(table.present):
        return replace(state, phase=Over(NumerusEnding.NO_BREW))
    if state.wrapping_up:
        return replace(state, phase=Over(NumerusEnding.TIME_LIMIT))
    state = lift_silence(state)
    looking = Looking(since_ms, since_ms + table.wait_ms(_look_s(state)))
    return replace(state, table=unhurried(table), phase=looking)


def lift_silence(state: FastState) -> FastState:
    """For everybody, where the game could not go on without the silent players."""
    table = state.table
    speaking = table.present - state.silent
    if not speaking or (not table.pile and not table.brewable_by(speaking)):
        return replace(state, silent=frozenset())
    return state


def _look_s(state: FastState) -> int:
    table = state.table
    if not table.pile:
        return LAST_CALL_S
    if state.leader_deals:
        return LEADER_PATIENCE_S
    nothing_to_add = len(table.cards) < FEWEST_CARDS
    return (Pace.QUICK if nothing_to_add else table.settings.pace).deal_s


def stop_looking(state: FastState, now: GameMs) -> FastState:
    """Nobody called in time: the automatic dealer deals, if there is a card."""
    if not state.table.pile:
        return replace(state, phase=not_found(state.table))
    return look(replace(state, table=state.table.lay_card(), leader_idle=True), now)


def leader_deals(state: FastState, seat: Seat, deal: Deal, now: GameMs) -> FastState:
    if seat != state.leader:
        raise Refused(NumerusReason.NOT_THE_LEADER)
    if not isinstance(state.phase, Looking):
        raise Refused(Reason.NOT_NOW)
    if not state.table.pile or deal.cards_left != len(state.table.pile):
        raise Refused(Reason.TOO_LATE)
    return look(replace(state, table=state.table.lay_card(), leader_idle=False), now)
