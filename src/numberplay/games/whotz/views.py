"""What a screen may know of a game of Whotz. Guessers never see the tiles or the total."""

from typing import Literal, TypeAlias

from msgspec import Struct

from numberplay.arithmetic.help import SumHelp, help_for
from numberplay.arithmetic.operations import Operation
from numberplay.arithmetic.sums import sum_of
from numberplay.engine.units import GameMs, Seat
from numberplay.games.whotz.facts import Kind
from numberplay.games.whotz.fouls import Foul
from numberplay.games.whotz.pictures.clues import PictureClue, PictureName, barred_from_sums
from numberplay.games.whotz.pictures.tray import PictureIdea, Tray
from numberplay.games.whotz.settings import WhotzSettings
from numberplay.games.whotz.state import (
    AppealStage,
    Describing,
    Finished,
    Hand,
    Outcome,
    PlayedSet,
    Ready,
    Reviewing,
    Team,
    WhotzState,
    WrongGuess,
)
from numberplay.games.whotz.supplies import OpeningTile
from numberplay.games.whotz.turn.calls import RefereeCall, Working

Role: TypeAlias = Literal["describer", "covered", "guesser", "opponent", "watcher"]


class TilePicture(Struct, frozen=True):
    """A picture that is turned down, and the drawn tile that it equals."""

    picture: PictureName
    tile: int


class Peek(Struct, frozen=True):
    tiles: tuple[int, ...]
    total: int | None
    """None for a describer who has yet to work it out."""
    wrong_total: int | None = None
    call: RefereeCall | None = None
    """A clue that coaching stopped. This and the rest are for the describer alone."""
    ideas: tuple[str, ...] = ()
    earlier: tuple[str, ...] = ()
    help: SumHelp | None = None
    tray: Tray | None = None
    turned_down: tuple[TilePicture, ...] = ()
    spent: tuple[Kind, ...] = ()
    picture_ideas: tuple[PictureIdea, ...] = ()


class LastSet(Struct, frozen=True):
    outcome: Outcome
    foul: Foul | None
    count: int
    by: Seat | None
    working: Working | None
    call: RefereeCall | None


class ReadyView(Struct, frozen=True, tag=True):
    opening: tuple[tuple[OpeningTile, ...], ...]
    """The draw for who starts, in the first turn only."""
    starters: tuple[Seat, ...]


class ShortView(Struct, frozen=True, tag=True):
    """The team has too few players for its turn, and anybody may say what happens next."""

    missing: tuple[Seat, ...]


class HandView(Struct, frozen=True, tag=True):
    role: Role
    hand: int
    count: int
    total_known: bool
    clues: tuple[str, ...]
    guesses: tuple[WrongGuess, ...]
    peek: Peek | None
    last: LastSet | None
    sets_played: int
    since_ms: GameMs
    until_ms: GameMs | None
    guess_from_ms: GameMs
    cards: int | None
    """In an untimed turn."""
    clues_given: int
    stuck: tuple[Seat, ...]
    pictures: tuple[PictureClue, ...]
    may_hurry: bool
    hurried: bool


class SetView(Struct, frozen=True):
    hand: int
    tiles: tuple[int, ...]
    total: int
    clues: tuple[str, ...]
    outcome: Outcome
    foul: Foul | None
    struck: bool
    working: Working | None
    call: RefereeCall | None
    stopped: bool
    """By the referee, so the describer may appeal."""
    appeal: AppealStage | None


class ReviewView(Struct, frozen=True, tag=True):
    sets: tuple[SetView, ...]
    judges: tuple[Seat, ...]
    deciders: tuple[Seat, ...]
    host_decides: bool
    appeal_awaited: bool
    """The describer could still appeal, and has not accepted the referee's fouls."""
    until_ms: GameMs | None
    out_of_pictures: bool
    agreeing: tuple[Seat, ...]


class WhotzView(Struct, frozen=True, tag=True):
    settings: WhotzSettings
    teams: tuple[Team, ...]
    target: int | None
    turn: int
    round: int
    team: int
    describer: Seat
    operation: Operation
    turn_score: int
    typed: bool
    """This turn, whatever the settings say."""
    in_pictures: bool
    people_guessing: bool
    phase: ReadyView | ShortView | HandView | ReviewView | Finished


def view(state: WhotzState, seats: frozenset[Seat]) -> WhotzView:
    phase: ReadyView | ShortView | HandView | ReviewView | Finished
    match state.phase:
        case Ready() if state.players_short:
            phase = ShortView(tuple(sorted(state.away.intersection(state.teams[state.team].seats))))
        case Ready():
            phase = ReadyView(
                state.opening if state.turn == 0 else (), tuple(sorted(state.starters))
            )
        case Describing():
            phase = _hand_view(state, state.phase, seats)
        case Reviewing(until_ms, accepted, out_of_pictures):
            describes = state.describer in seats and not seats & state.guessers
            sets = tuple(_set_view(state, played, describes) for played in state.sets)
            phase = ReviewView(
                sets,
                tuple(sorted(state.judges)),
                tuple(sorted(state.deciders)),
                state.host_decides,
                appeal_awaited=state.may_appeal and not accepted,
                until_ms=until_ms,
                out_of_pictures=out_of_pictures,
                agreeing=tuple(sorted(state.agreeing)),
            )
        case Finished():
            phase = state.phase
    return WhotzView(
        state.settings,
        state.teams,
        state.settings.target if state.settings.plays_to_target else None,
        state.turn,
        state.round,
        state.team,
        state.describer,
        state.sums.operation,
        state.turn_score,
        state.typed,
        state.in_pictures,
        bool(state.people_guessing),
        phase,
    )


def _hand_view(state: WhotzState, describing: Describing, seats: frozenset[Seat]) -> HandView:
    hand, guessers = describing.hand, seats & state.guessers
    role, peek = _role(state, describing, seats), None
    if role == "describer":
        peek = _describers_peek(state, hand)
    elif role == "opponent" and not seats & describing.covered:
        peek = Peek(hand.tiles, state.sums.operation.total(hand.tiles))
    return HandView(
        role,
        hand.number,
        hand.count,
        hand.total_known,
        hand.clues,
        hand.guesses,
        peek,
        last=_last_set(state.sets[-1], role == "describer") if state.sets else None,
        sets_played=len(state.sets),
        since_ms=describing.since_ms,
        until_ms=describing.until_ms,
        guess_from_ms=max((state.members[seat].waits_until_ms for seat in guessers), default=0),
        cards=describing.cards or state.settings.untimed_cards,
        clues_given=hand.clues_given,
        stuck=hand.stuck,
        pictures=hand.pictures,
        may_hurry=state.may_hurry,
        hurried=describing.hurried,
    )


def _role(state: WhotzState, describing: Describing, seats: frozenset[Seat]) -> Role:
    hand, guessers = describing.hand, seats & state.guessers
    if state.describer not in seats:
        return "guesser" if guessers else "opponent" if seats else "watcher"
    # Aloud, guessers need no screen: lifting the cover makes a shared one the describer's alone.
    # In pictures it changes hands, with each clue and with each lift.
    if guessers and hand.tray and describing.handed_over:
        return "guesser" if hand.pictures and guessers.isdisjoint(hand.stuck) else "covered"
    if guessers and state.typed and not hand.tray:
        return "guesser"
    return "covered" if state.describer in describing.covered else "describer"


def _describers_peek(state: WhotzState, hand: Hand) -> Peek:
    asked = sum_of(state.sums.operation, hand.tiles)
    # The total's own picture is always fair, even when a tile has that number too.
    barred = barred_from_sums(hand.tiles) - {asked.total} if state.spared_fouls else ()
    offered = hand.tray.shown if hand.tray and hand.total_known else []
    return Peek(
        hand.tiles,
        asked.total if hand.total_known else None,
        hand.wrong_total,
        hand.call,
        hand.ideas,
        state.earlier_clues,
        help=None if hand.total_known else help_for(asked, hand.wrong_totals),
        tray=hand.tray if hand.total_known else None,
        turned_down=tuple(
            TilePicture(each.name, each.value) for each in offered if each.value in barred
        ),
        spent=tuple(sorted(state.spent_kinds)),
        picture_ideas=hand.picture_ideas,
    )


def _last_set(played: PlayedSet, describes: bool) -> LastSet:
    call = _final_call(played) if describes else None
    count = len(played.hand.tiles)
    return LastSet(played.outcome, played.foul, count, played.by, played.working, call)


def _final_call(played: PlayedSet) -> RefereeCall | None:
    return None if played.hand.coached else played.hand.call


def _set_view(state: WhotzState, played: PlayedSet, describes: bool) -> SetView:
    hand = played.hand
    return SetView(
        hand.number,
        hand.tiles,
        state.sums.operation.total(hand.tiles),
        hand.clues,
        played.outcome,
        played.foul,
        struck=played.struck_by is not None,
        working=played.working,
        call=_final_call(played) if describes or played.appeal else None,
        stopped=played.stopped,
        appeal=played.appeal,
    )
