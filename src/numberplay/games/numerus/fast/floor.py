"""The two steps of a claim: calling a number, then showing the cards."""

from msgspec.structs import replace

from numberplay.engine.refusals import Reason, Refused
from numberplay.engine.units import GameMs, Seat
from numberplay.games.numerus.brewing import FEWEST_CARDS, Flaw
from numberplay.games.numerus.claims import Verdict, carry_out, judge, recorded
from numberplay.games.numerus.fair import FAST_LADDER
from numberplay.games.numerus.fast.dealing import lift_silence, look
from numberplay.games.numerus.fast.state import (
    Call,
    Calling,
    FastState,
    HeardCall,
    Looking,
    Pick,
    Revealing,
    Show,
    Showing,
)
from numberplay.games.numerus.hurry import asked_by, shown_until
from numberplay.games.numerus.refusals import NumerusReason
from numberplay.games.numerus.table import Table
from numberplay.records.events import PotionClaimed

CALL_WINDOW_MS = 250
LINK_CREDIT_MS = 250
STALE_CALL_MS = 5000
"""A call this old sat in a disconnected device, and would only earn its maker silence."""


def hear_call(state: FastState, seat: Seat, call: Call, now: GameMs) -> FastState:
    phase = state.phase
    if seat in state.silent:
        raise Refused(NumerusReason.SILENT)
    if seat in state.claiming:
        raise Refused(NumerusReason.ALREADY_CALLED)
    if isinstance(phase, Showing):
        raise Refused(NumerusReason.FLOOR_TAKEN)
    if not isinstance(phase, Looking | Calling):
        raise Refused(NumerusReason.BETWEEN_CALLS)
    if all(potion.number != call.number for potion in state.table.open_potions):
        raise Refused(NumerusReason.NO_SUCH_POTION)
    if len(state.table.cards) < FEWEST_CARDS:
        raise Refused(NumerusReason.TOO_FEW_CARDS)
    reacted_ms = call.seen_ms + call.reaction_ms
    if reacted_ms < now - STALE_CALL_MS:
        raise Refused(Reason.TOO_LATE)
    delay_ms = state.table.wait_ms(state.table.players[seat].rule.call_delay_s)
    reacted_ms = min(now, max(reacted_ms, now - LINK_CREDIT_MS)) + delay_ms
    heard, until_ms = HeardCall(seat, call.number, reacted_ms, now), now + delay_ms + CALL_WINDOW_MS
    if isinstance(phase, Looking):
        return replace(state, phase=Calling((heard,), until_ms))
    return replace(state, phase=Calling((*phase.calls, heard), min(phase.until_ms, until_ms)))


def give_floor(state: FastState, calling: Calling, now: GameMs) -> FastState:
    """The first to react has the floor. Between equals, the first to arrive."""
    calls = [call for call in calling.calls if call.seat not in state.table.away]
    if not calls:
        return look(state, now)
    first = min(calls, key=lambda call: call.reacted_ms)
    show_s = state.table.players[first.seat].rule.show_s
    showing = Showing(
        first.seat,
        first.number,
        beaten=tuple(call.seat for call in calls if call is not first),
        since_ms=now,
        until_ms=None if show_s is None else now + state.table.wait_ms(show_s),
    )
    return replace(state, phase=showing, floor=state.floor + 1)


def point_at(state: FastState, seat: Seat, action: Pick | Show) -> Showing:
    """The floor, with these cards picked."""
    showing = state.phase
    if action.floor != state.floor or not isinstance(showing, Showing):
        raise Refused(Reason.TOO_LATE)
    if seat != showing.caller:
        raise Refused(Reason.NOT_YOUR_TURN)
    picked = tuple(dict.fromkeys(action.places))
    if not state.table.cards.keys() >= set(picked):
        raise Refused(NumerusReason.NO_SUCH_CARD)
    return replace(showing, picked=picked)


def show_cards(
    state: FastState, showing: Showing, now: GameMs
) -> tuple[FastState, tuple[PotionClaimed, ...]]:
    table = state.table
    verdicts = (
        judge(table, showing.caller, slot, showing.picked)
        for slot, potion in enumerate(table.slots)
        if potion and potion.number == showing.number
    )
    verdict = max(verdicts, key=_closeness)
    state = replace(
        state,
        table=carry_out(table, verdict, showing.picked).balanced(table.present, FAST_LADDER),
        silent=state.silent | {showing.caller} if verdict.flaw else frozenset(),
        phase=Revealing(verdict, showing.picked, shown_until(table, now, now), now),
    )
    if _frost_was_to_come(table, verdict):
        verdict = judge(table, verdict.seat, verdict.slot, ())
    return lift_silence(state), (recorded(table, verdict, now - showing.since_ms),)


def _frost_was_to_come(table: Table, verdict: Verdict) -> bool:
    """Too few cards that overshoot are then half a sum, which a record would take for a miss."""
    short = len(verdict.cards) < verdict.potion.cards and verdict.total > verdict.potion.number
    return short and any(card.value < 0 for card in table.cards.values())


def hurry(state: FastState, seat: Seat, now: GameMs) -> FastState:
    """A tap at any other moment does nothing, and is no mistake."""
    table, phase = asked_by(state.table, seat), state.phase
    if isinstance(phase, Revealing):
        until_ms = min(phase.until_ms, shown_until(table, phase.since_ms, now))
        return replace(state, table=table, phase=replace(phase, until_ms=until_ms))
    by_bot = isinstance(phase, Showing) and phase.caller in table.bots
    return replace(state, table=table) if by_bot else state


def _closeness(verdict: Verdict) -> tuple[int, int]:
    """Of two potions with one number: the one that the cards fit best, then the one worth more."""
    return [*Flaw, None].index(verdict.flaw), verdict.potion.points
