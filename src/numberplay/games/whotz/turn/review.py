"""After the turn: strikes, appeals, and agreeing the score."""

from msgspec.structs import replace

from numberplay.engine.refusals import Reason, Refused
from numberplay.engine.units import GameMs, Seat
from numberplay.games.whotz.actions import Agree, Appeal, Decide, HostDecides, ReviewAction, Strike
from numberplay.games.whotz.refusals import WhotzReason
from numberplay.games.whotz.state import AppealStage, Outcome, PlayedSet, Reviewing, WhotzState
from numberplay.games.whotz.turn.describing import Applied
from numberplay.games.whotz.turn.order import open_turn
from numberplay.games.whotz.turn.scoring import score_turn

APPEAL_S = 20
"""How long an agreed score waits for a describer who could still appeal."""


def review(state: WhotzState, seat: Seat, action: ReviewAction, now: GameMs) -> Applied:
    if not isinstance(state.phase, Reviewing):
        raise Refused(Reason.TOO_LATE)
    if isinstance(action, Agree):
        return _agree(state, state.phase, seat, action, now)
    match action:
        case Strike():
            played = _struck(state, seat, action)
        case Appeal():
            played = _appealed(state, seat, action)
        case Decide():
            played = _decided(state, seat, action)
    sets = tuple(played if each.hand.number == action.hand else each for each in state.sets)
    # What was agreed has changed, so it has to be agreed again.
    return replace(state, sets=sets, phase=replace(state.phase, until_ms=None)), ()


def close_review(state: WhotzState) -> Applied:
    state, events = score_turn(state)
    return open_turn(state), events


def _set_of(state: WhotzState, hand: int) -> PlayedSet:
    for played in state.sets:
        if played.hand.number == hand:
            return played
    raise Refused(WhotzReason.NO_SUCH_SET)


def _struck(state: WhotzState, seat: Seat, strike: Strike) -> PlayedSet:
    if seat not in state.judges:
        raise Refused(WhotzReason.OPPONENTS_ONLY)
    played = _set_of(state, strike.hand)
    if played.outcome is not Outcome.GUESSED:
        raise Refused(WhotzReason.NO_SUCH_SET)
    return replace(played, foul=strike.foul, struck_by=seat if strike.foul else None)


def _appealed(state: WhotzState, seat: Seat, appeal: Appeal) -> PlayedSet:
    if seat != state.describer:
        raise Refused(Reason.NOT_YOUR_TURN)
    played = _set_of(state, appeal.hand)
    if not played.stopped:
        raise Refused(WhotzReason.NO_SUCH_SET)
    if played.appeal:
        raise Refused(Reason.TOO_LATE)
    return replace(played, appeal=AppealStage.OPEN)


def _decided(state: WhotzState, seat: Seat, decision: Decide) -> PlayedSet:
    played = _set_of(state, decision.hand)
    if not played.appeal:
        raise Refused(WhotzReason.NO_SUCH_SET)
    if isinstance(decision, HostDecides):
        allowed = state.host_decides
    else:
        allowed = seat in state.deciders or (seat == state.describer and not decision.awarded)
    if not allowed:
        raise Refused(WhotzReason.OPPONENTS_ONLY)
    return replace(played, appeal=AppealStage.WON if decision.awarded else AppealStage.LOST)


def _agree(state: WhotzState, phase: Reviewing, seat: Seat, agree: Agree, now: GameMs) -> Applied:
    describes = seat == state.describer
    if seat not in state.agreeing and not (describes and state.may_appeal):
        raise Refused(WhotzReason.OPPONENTS_ONLY)
    if agree.turn != state.turn:
        raise Refused(Reason.TOO_LATE)
    if any(played.appeal is AppealStage.OPEN for played in state.sets):
        raise Refused(WhotzReason.APPEAL_OPEN)
    if seat not in state.agreeing and phase.until_ms is None:
        return replace(state, phase=replace(phase, accepted=True)), ()
    if state.may_appeal and not (describes or phase.accepted):
        until_ms = phase.until_ms or now + state.wait_ms(APPEAL_S)
        return replace(state, phase=replace(phase, until_ms=until_ms)), ()
    return close_review(state)
