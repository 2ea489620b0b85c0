"""A bot for Whotz, in any seat: it describes, guesses, or agrees the score.

The referee is large, so it is imported where it is first needed.
"""

from typing import NamedTuple, TypeAlias

from msgspec import Struct

from numberplay.engine.bots import Moment, Skill
from numberplay.engine.units import GameMs
from numberplay.games.whotz.actions import (
    ANSWER_LIMIT,
    Agree,
    AskAgain,
    GiveClue,
    GivePictures,
    KeyTotal,
    Lift,
    Pass,
    WorkedGuess,
)
from numberplay.games.whotz.bots.pictures import LEVELS, counting_s, is_beyond, next_clue
from numberplay.games.whotz.fouls import is_counting
from numberplay.games.whotz.pictures.tray import Tray
from numberplay.games.whotz.turn.calls import working_of
from numberplay.games.whotz.views import HandView, Peek, ReadyView, ReviewView, WhotzView

Move: TypeAlias = Lift | KeyTotal | GiveClue | GivePictures | WorkedGuess | AskAgain | Pass | Agree

CLUE_S = {Skill.EASY: 4.0, Skill.MEDIUM: 3.0, Skill.HARD: 2.2}
"""To think of a clue, or of what one means."""
COVER_S = 4
REVIEW_S = 5
REVIEW_PER_SET_S = 1.5
SILENCE_S = 15
"""Guessers who say nothing for this long get another clue."""
PEOPLE_FIRST_S = 10
"""A bot holds its guess back for this long when a person is guessing too."""
MOST_CLUES = 4
MISSES_A_PICTURE_CLUE = 2
"""A child gets a second count of the same pictures before they change."""
PICTURES_S = 1.2
PUZZLED_S = 6


class WhotzMind(Struct, frozen=True, tag=True):
    looked_at: str = ""
    """What it last planned for. While that stays the same, so does the plan."""
    tried: tuple[int, ...] = ()
    """The totals that it knows to be wrong for the tiles in hand."""
    hand: int = -1
    action: Move | None = None
    at_ms: GameMs = 0


class Plan(NamedTuple):
    move: Move
    seconds: float


def notice(mind: WhotzMind, view: WhotzView, moment: Moment) -> WhotzMind:
    phase, plan = view.phase, None
    looking_at = _situation(view)
    spent = mind.action is not None and mind.at_ms <= moment.now
    if looking_at == mind.looked_at and not spent:
        return mind
    if isinstance(phase, HandView):
        return _play_hand(mind, view, phase, moment, looking_at)
    if isinstance(phase, ReadyView) and moment.seat in phase.starters:
        plan = Plan(Lift(view.turn), COVER_S / 2 if view.in_pictures else COVER_S)
    elif isinstance(phase, ReviewView) and moment.seat in phase.judges:
        plan = Plan(Agree(view.turn), REVIEW_S + REVIEW_PER_SET_S * min(len(phase.sets), 10))
    if plan is None:
        return WhotzMind(looking_at)
    return WhotzMind(looking_at, action=plan.move, at_ms=moment.after(plan.seconds, 0.05))


def _situation(view: WhotzView) -> str:
    match view.phase:
        case HandView() as hand:
            wrong = [each.total for each in hand.guesses]
            seen = hand.hand, hand.role, hand.total_known, hand.clues_given, hand.stuck, wrong
            return f"{seen} {view.typed} {view.people_guessing} {hand.hurried}"
        case ReadyView(starters=seats) | ReviewView(judges=seats):
            return f"{view.turn} {type(view.phase).__name__} {seats}"
    return "over"


def _play_hand(
    mind: WhotzMind,
    view: WhotzView,
    hand: HandView,
    moment: Moment,
    looking_at: str,
) -> WhotzMind:
    known_wrong = mind.tried if mind.hand == hand.hand else ()
    tried = tuple(dict.fromkeys((*known_wrong, *(each.total for each in hand.guesses))))[-30:]
    plan = None
    if hand.role == "describer" and hand.peek:
        plan = _describe(view, hand, hand.peek, tried != known_wrong, len(tried), moment)
    elif hand.role == "covered":
        plan = Plan(Lift(view.turn), moment.skill.tap_s)
    elif hand.role == "guesser" and view.typed:
        plan = (_guess_pictures if view.in_pictures else _guess)(view, hand, tried, moment)
    if plan is None:
        return WhotzMind(looking_at, tried, hand.hand)
    at_ms = max(moment.after(0 if hand.hurried else plan.seconds), hand.guess_from_ms)
    if (
        isinstance(mind.action, GiveClue | GivePictures)
        and mind.hand == hand.hand
        and mind.at_ms > moment.now
    ):
        # Or a run of wrong guesses would put its next clue off for ever.
        at_ms = min(at_ms, mind.at_ms)
    return WhotzMind(looking_at, tried, hand.hand, plan.move, at_ms)


def _describe(
    view: WhotzView,
    hand: HandView,
    peek: Peek,
    missed: bool,
    misses: int,
    moment: Moment,
) -> Plan | None:
    if not hand.total_known:
        total = view.operation.total(peek.tiles)
        if not view.in_pictures:
            return Plan(KeyTotal(hand.hand, total), moment.skill.tap_s * len(peek.tiles))
        slips = peek.wrong_total is None and moment.happens(LEVELS[moment.skill].slips)
        return Plan(KeyTotal(hand.hand, total + slips), moment.skill.tap_s)
    if peek.tray:
        return _describe_in_pictures(view, hand, peek, peek.tray, misses, moment)
    wanted = not hand.clues or bool(hand.stuck)
    if not wanted and not view.people_guessing:
        # Bots always answer, so silence means that nobody is left to guess.
        return Plan(Pass(hand.hand), 2 * SILENCE_S)
    clue = None
    if len(hand.clues) < MOST_CLUES:
        from numberplay.games.whotz.referee.making.describing import describe

        hardest, drill = view.settings.hardest_facts, view.settings.drill
        clue = describe(
            peek.tiles,
            view.operation,
            peek.earlier,
            hand.clues,
            moment.random,
            hardest,
            moment.kit.facts,
            tables=drill.tables if drill else (),
        )
    seconds = CLUE_S[moment.skill] + (0 if wanted else SILENCE_S)
    if clue is not None:
        return Plan(GiveClue(hand.hand, clue), CLUE_S[moment.skill] if missed else seconds)
    # A child who is still thinking about its last clue is left to think.
    return Plan(Pass(hand.hand), seconds) if wanted else None


def _describe_in_pictures(
    view: WhotzView, hand: HandView, peek: Peek, tray: Tray, misses: int, moment: Moment
) -> Plan | None:
    wanted = bool(hand.stuck) or misses >= MISSES_A_PICTURE_CLUE * hand.clues_given
    if not wanted:
        # A child who is counting is left to count. Bots always answer, unless none is left.
        return None if view.people_guessing else Plan(Pass(hand.hand), 2 * SILENCE_S)
    at_leisure = hand.until_ms is None and not view.people_guessing
    if at_leisure and not hand.pictures and moment.happens(LEVELS[moment.skill].gives_up):
        return Plan(Pass(hand.hand), PICTURES_S)
    clue = next_clue(peek, tray, hand.pictures, view.operation, moment)
    if clue and hand.clues_given < MOST_CLUES:
        return Plan(GivePictures(hand.hand, clue), PICTURES_S)
    return Plan(Pass(hand.hand), PICTURES_S if view.people_guessing else 2 * PUZZLED_S)


def _guess_pictures(
    view: WhotzView, hand: HandView, tried: tuple[int, ...], moment: Moment
) -> Plan | None:
    """Always what the clue really makes. Of one that is beyond it, it first asks for an easier."""
    level, asked = LEVELS[moment.skill], moment.seat in hand.stuck
    first_look = hand.clues_given == 1 and not asked
    own = [each.total for each in hand.guesses if each.seat == moment.seat]
    seconds = PICTURES_S + (PEOPLE_FIRST_S if view.people_guessing else 0)
    for clue in reversed(hand.pictures):
        if clue.total is None or clue.total in tried or is_counting([*own, clue.total]):
            continue
        if is_beyond(level, clue, view.operation) and len(clue.signs) > 1 and first_look:
            break
        seconds += counting_s(level, clue) + (PUZZLED_S if asked else 0)
        return Plan(WorkedGuess(hand.hand, clue.total, clue.working), seconds)
    return Plan(AskAgain(hand.hand), seconds) if hand.pictures and not asked else None


def _guess(
    view: WhotzView,
    hand: HandView,
    tried: tuple[int, ...],
    moment: Moment,
) -> Plan | None:
    if not hand.clues or moment.seat in hand.stuck:
        return None
    from numberplay.games.whotz.referee.guessing import guess

    own = [each.total for each in hand.guesses if each.seat == moment.seat]
    seconds = CLUE_S[moment.skill] + (PEOPLE_FIRST_S if view.people_guessing else 0)
    for clue in reversed(hand.clues):
        reading = guess(clue, moment.kit.facts)
        if reading and reading.answer not in tried and not is_counting([*own, reading.answer]):
            move = WorkedGuess(hand.hand, reading.answer, working_of(reading))
            if 0 <= reading.answer < ANSWER_LIMIT:
                return Plan(move, seconds + moment.skill.tap_s * min(len(reading.steps), 4))
    return Plan(AskAgain(hand.hand), seconds)
