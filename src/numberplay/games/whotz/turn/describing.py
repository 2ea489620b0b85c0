"""The moves while the clock runs: working out, describing, guessing and calling fouls."""

from typing import TypeAlias

from msgspec.structs import replace

from numberplay.engine.refusals import Reason, Refused
from numberplay.engine.units import GameMs, Seat
from numberplay.games.whotz.actions import (
    AskAgain,
    AskIdea,
    CallFoul,
    GiveClue,
    GivePictures,
    GotIt,
    Guess,
    HandAction,
    KeyTotal,
    Pass,
    WorkedGuess,
)
from numberplay.games.whotz.fouls import Foul, is_counting
from numberplay.games.whotz.pictures.tray import Tray
from numberplay.games.whotz.refusals import WhotzReason
from numberplay.games.whotz.settings import TurnTime
from numberplay.games.whotz.state import Describing, Hand, Outcome, WhotzState, WrongGuess
from numberplay.games.whotz.turn.clues import give_clue, give_idea
from numberplay.games.whotz.turn.hands import put_down
from numberplay.games.whotz.turn.picture_clues import give_picture_idea, give_pictures
from numberplay.records.events import SetScored, TotalKeyed

Applied: TypeAlias = tuple[WhotzState, tuple[TotalKeyed | SetScored, ...]]

GUESS_WAIT_S = 2
GUESSES_KEPT = 3
"""For each guesser: enough to show, and to notice counting."""
WRONG_TOTALS_RECORDED = 3
"""For each hand. A describer may try without end, and later tries tell a teacher nothing."""


def play_hand(state: WhotzState, seat: Seat, action: HandAction, now: GameMs) -> Applied:
    describing = state.phase
    if not isinstance(describing, Describing) or action.hand != describing.hand.number:
        raise Refused(Reason.TOO_LATE)
    match action:
        case Guess():
            return _guess(state, describing, seat, action, now), ()
        case AskAgain():
            return _ask_again(state, describing, seat), ()
        case CallFoul():
            if seat in state.guessers:
                raise Refused(WhotzReason.OPPONENTS_ONLY)
            return put_down(state, describing, Outcome.FOUL, now, foul=action.foul, by=seat), ()
        case _ if seat != state.describer:
            raise Refused(Reason.NOT_YOUR_TURN)
        case Pass():
            return put_down(state, describing, Outcome.PASS, now), ()
        case KeyTotal():
            return _key_total(state, describing, action.total, now)
        case GiveClue() | GivePictures():
            _require_description(state, describing, typed=True)
            return _give(state, describing, action, now), ()
        case AskIdea():
            return _ask_idea(state, describing.hand, action), ()
        case GotIt():
            _require_description(state, describing, typed=False)
            return put_down(state, describing, Outcome.GUESSED, now), ()


def _require_description(state: WhotzState, describing: Describing, *, typed: bool) -> None:
    if state.typed != typed:
        raise Refused(Reason.WRONG_GAME)
    if not describing.hand.total_known:
        raise Refused(WhotzReason.TOTAL_FIRST)


def _give(
    state: WhotzState, describing: Describing, action: GiveClue | GivePictures, now: GameMs
) -> WhotzState:
    match action, describing.hand.tray:
        case GiveClue() as words, None:
            return give_clue(state, describing, words, now)
        case GivePictures(clue=clue), Tray() as tray:
            return give_pictures(state, describing, tray, clue, now)
    raise Refused(Reason.WRONG_GAME)


def _ask_idea(state: WhotzState, hand: Hand, action: AskIdea) -> WhotzState:
    if not state.settings.ideas:
        raise Refused(WhotzReason.IDEAS_OFF)
    if not hand.total_known:
        raise Refused(WhotzReason.TOTAL_FIRST)
    if hand.tray:
        return give_picture_idea(state, hand, hand.tray, action.had)
    return give_idea(state, hand, action)


def _key_total(state: WhotzState, describing: Describing, answer: int, now: GameMs) -> Applied:
    hand, operation = describing.hand, state.sums.operation
    if hand.total_known:
        raise Refused(Reason.TOO_LATE)
    right = answer == operation.total(hand.tiles)
    member = state.members[state.describer]
    event = TotalKeyed(
        state.describer,
        hand.tiles,
        operation,
        answer,
        right,
        now - hand.since_ms,
        misses=hand.wrong_totals,
        slow=state.slow or member.own.time is not TurnTime.USUAL,
    )
    if right:
        member = replace(
            member,
            totals_worked=member.totals_worked + 1,
            biggest_total=max(member.biggest_total, answer),
        )
        state = state.with_member(state.describer, member)
        return state.with_hand(replace(hand, total_known=True, wrong_total=None)), (event,)
    hand = replace(hand, wrong_total=answer, wrong_totals=hand.wrong_totals + 1)
    return state.with_hand(hand), (event,) if hand.wrong_totals <= WRONG_TOTALS_RECORDED else ()


def _require_guesser(state: WhotzState, describing: Describing, seat: Seat) -> None:
    if seat not in state.guessers:
        raise Refused(WhotzReason.NOT_A_GUESSER)
    _require_description(state, describing, typed=True)
    if not (describing.hand.clues or describing.hand.pictures):
        raise Refused(Reason.NOT_NOW)


def _ask_again(state: WhotzState, describing: Describing, seat: Seat) -> WhotzState:
    _require_guesser(state, describing, seat)
    hand = describing.hand
    return state.with_hand(replace(hand, stuck=tuple(dict.fromkeys((*hand.stuck, seat)))))


def _guess(
    state: WhotzState, describing: Describing, seat: Seat, guess: Guess, now: GameMs
) -> WhotzState:
    _require_guesser(state, describing, seat)
    hand, guesser, total = describing.hand, state.members[seat], guess.total
    working = guess.working if isinstance(guess, WorkedGuess) else None
    if now < guesser.waits_until_ms:
        raise Refused(WhotzReason.WAIT_TO_GUESS)
    own = [guess for guess in hand.guesses if guess.seat == seat]
    if is_counting([*(guess.total for guess in own), total]):
        return put_down(state, describing, Outcome.FOUL, now, foul=Foul.COUNTING)
    if total == state.sums.operation.total(hand.tiles):
        return put_down(state, describing, Outcome.GUESSED, now, by=seat, working=working)
    guesses = [*hand.guesses, WrongGuess(seat, total, working)]
    if len(own) == GUESSES_KEPT:
        guesses.remove(own[0])
    guesser = replace(guesser, waits_until_ms=now + state.wait_ms(GUESS_WAIT_S))
    describing = replace(describing, hand=replace(hand, guesses=tuple(guesses)))
    return replace(state.with_member(seat, guesser), phase=describing)
