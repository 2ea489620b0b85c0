"""A table as the teacher sees it from across the room."""

from collections.abc import Container
from enum import StrEnum, auto

from msgspec import Struct

from numberplay.classroom.lesson.teams import Teams, teams_at
from numberplay.classroom.school_class import Activity, CurrentLesson, Stage, Table
from numberplay.games.numerus.fast.state import Showing
from numberplay.games.numerus.practice.state import Turning
from numberplay.games.numerus.practice.views import PracticeView
from numberplay.games.numerus.settings import FEWEST_PLAYERS
from numberplay.games.whotz.settings import FEWEST_IN_TEAM
from numberplay.games.whotz.views import HandView, ReadyView, ReviewView, WhotzView
from numberplay.rooms.views import MatchView, Refusal, RoomView, Waiting

IDLE_MS = 45_000
"""A table where nothing has happened for this long is stuck."""


class TableState(StrEnum):
    GATHERING = auto()
    PLAYING = auto()
    FINISHED = auto()
    CANNOT_START = auto()


class Standing(StrEnum):
    """How a child is getting on. The first that holds is the one shown."""

    DROPPED = auto()
    WAITING = auto()
    """For a seat in the game, or to say that they are ready."""
    IDLE = auto()
    STRUGGLING = auto()
    FINE = auto()


class Sitter(Struct, frozen=True):
    child: int
    tablet: int
    """Counted from 0 at each table."""
    standing: Standing
    awaited: bool


class TableGlance(Struct, frozen=True):
    number: int
    activity: Activity
    deal: int
    state: TableState
    sitters: tuple[Sitter, ...]
    cannot_start: Refusal | None
    short_handed: bool
    """So many have left that somebody has no opponent, or no team to describe to."""
    teams: Teams
    scored: bool
    """A new game would cost somebody their points."""


def glance(
    today: CurrentLesson,
    table: Table,
    room: RoomView | None,
    *,
    idle: bool,
    struggling: Container[int],
) -> TableGlance:
    match = room.match if room else None
    playing = match if match and not match.standings.ending else None
    needed = {playing.lineup[seat] for seat in _awaited(playing)} if playing else set()
    dropped = {player.id for player in room.players if not player.online} if room else set()

    def standing(child: int) -> Standing:
        holds = {
            Standing.DROPPED: child in dropped,
            Standing.WAITING: child in today.joining or (playing and child not in playing.lineup),
            Standing.IDLE: idle and child in needed,
            Standing.STRUGGLING: child in struggling,
        }
        return next((each for each, true in holds.items() if true), Standing.FINE)

    sitters = tuple(
        Sitter(child, index, standing(child), child in needed)
        for index, tablet in enumerate(today.tablets_at(table.number))
        for child in tablet.children
    )
    refusal = room.cannot_start if room and not match else None
    if refusal:
        state = TableState.CANNOT_START
    elif not match and today.stage is not Stage.LAST_ROUND:
        state = TableState.GATHERING
    else:
        state = TableState.PLAYING if playing else TableState.FINISHED
    activity = today.activity_at(table.number)
    children = today.children_at(table.number)
    short = playing is not None and _short_handed(playing, children)
    teams = _teams_in(playing, children) if playing else teams_at(today, table.number)
    scored = playing is not None and _scored(playing)
    return TableGlance(
        table.number, activity, table.deal, state, sitters, refusal, short, teams, scored
    )


def _scored(match: MatchView) -> bool:
    in_this_turn = isinstance(match.game, WhotzView) and match.game.turn_score > 0
    return in_this_turn or any(side.score for side in match.standings.sides)


def _teams_in(match: MatchView, children: Container[int]) -> Teams:
    teams = match.game.teams if isinstance(match.game, WhotzView) else ()
    lineups = ([match.lineup[seat] for seat in team.seats] for team in teams)
    return tuple(tuple(child for child in lineup if child in children) for lineup in lineups)


def _short_handed(match: MatchView, children: Container[int]) -> bool:
    staying = {seat for seat, player in enumerate(match.lineup) if player in children}
    staying.update(match.bots)
    if isinstance(match.game, WhotzView):
        return any(len(staying & {*team.seats}) < FEWEST_IN_TEAM for team in match.game.teams)
    return len(staying) < FEWEST_PLAYERS


def _awaited(match: MatchView) -> tuple[int, ...]:
    game, phase = match.game, getattr(match.game, "phase", None)
    if isinstance(match.hold, Waiting):
        return match.hold.seats
    if isinstance(game, PracticeView) and isinstance(phase, Turning):
        return (game.active,)
    if isinstance(game, WhotzView) and isinstance(phase, ReadyView | HandView):
        return (game.describer,)
    if isinstance(phase, ReviewView):
        return phase.judges
    return (phase.caller,) if isinstance(phase, Showing) else ()
