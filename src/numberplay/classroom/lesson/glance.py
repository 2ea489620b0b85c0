"""A table as the teacher sees it from across the room."""

from collections.abc import Container
from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from numberplay.classroom.lesson.state import Activity, CurrentLesson, Stage, Table
from numberplay.classroom.lesson.teams import Teams, teams_at
from numberplay.engine.entry import Entry, Lessons
from numberplay.rooms.catalogue import ENTRY_OF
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

    @property
    def pressing(self) -> "TableGlance":
        """Without whose turn it is. Were each turn sent at once, a class's updates would grow
        with its square."""
        return replace(self, sitters=tuple(replace(each, awaited=False) for each in self.sitters))


def glance(
    lesson: CurrentLesson,
    table: Table,
    room: RoomView | None,
    *,
    idle: bool,
    struggling: Container[int],
) -> TableGlance:
    match = room.match if room else None
    playing = match if match and not match.standings.ending else None
    awaited: Container[int] = ()
    teams, short, scored = teams_at(lesson, table.number), False, False
    if room and playing and (lessons := (entry := ENTRY_OF[room.setup.game]).lessons):
        children, sides = lesson.children_at(table.number), playing.standings.sides
        awaited = _awaited(playing, lessons)
        teams = _teams_in(playing, children) if entry.in_teams else ()
        short = _fewest_staying(playing, children, entry) < lessons.table_size.fewest
        points = lessons.turn_score(playing.game) > 0 or any(side.score for side in sides)
        scored = points or lessons.side_by_side
    dropped = {player.id for player in room.players if not player.online} if room else set()

    def standing(child: int) -> Standing:
        if child in dropped:
            return Standing.DROPPED
        if child in lesson.joining or (playing and child not in playing.lineup):
            return Standing.WAITING
        if idle and child in awaited:
            return Standing.IDLE
        return Standing.STRUGGLING if child in struggling else Standing.FINE

    sitters = tuple(
        Sitter(child, index, standing(child), child in awaited)
        for index, tablet in enumerate(lesson.tablets_at(table.number))
        for child in tablet.children
    )
    refusal = room.cannot_start if room and not match else None
    if refusal:
        state = TableState.CANNOT_START
    elif not match and lesson.stage is not Stage.LAST_ROUND:
        state = TableState.GATHERING
    else:
        state = TableState.PLAYING if playing else TableState.FINISHED
    activity = lesson.activity_at(table.number)
    return TableGlance(
        table.number, activity, table.deal, state, sitters, refusal, short, teams, scored
    )


def _awaited(match: MatchView, lessons: Lessons) -> set[int]:
    seats = match.hold.seats if isinstance(match.hold, Waiting) else lessons.awaited(match.game)
    return {match.lineup[seat] for seat in seats}


def _teams_in(match: MatchView, children: Container[int]) -> Teams:
    lineups = ([match.lineup[seat] for seat in side.seats] for side in match.standings.sides)
    return tuple(tuple(child for child in lineup if child in children) for lineup in lineups)


def _fewest_staying(match: MatchView, children: Container[int], entry: Entry) -> int:
    """In any one team, or at the table if the game has none."""
    staying = {seat for seat, player in enumerate(match.lineup) if player in children}
    staying.update(match.bots)
    if entry.in_teams:
        return min(len(staying & {*side.seats}) for side in match.standings.sides)
    return len(staying)
