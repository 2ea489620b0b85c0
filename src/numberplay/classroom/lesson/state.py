"""The state of one lesson: what is played, and who sits where."""

from enum import StrEnum, auto

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from numberplay.arithmetic.fact_sets import Ticked
from numberplay.classroom.refusals import ClassReason
from numberplay.classroom.topics import OFFERS, Deck, LessonTopic, Offer
from numberplay.engine.entry import TableSize
from numberplay.engine.refusals import Refused


class Activity(Struct, frozen=True, forbid_unknown_fields=True):
    topic: LessonTopic
    fast: bool = False
    """Played without turns, if the game can be."""
    own_deck: str | None = None
    """The name of one of the lesson's decks, which is played in place of the topic's."""
    tables: tuple[int, ...] = ()
    """With the times tables as its topic, those that are ticked."""
    ticked: Ticked | UnsetType = UNSET
    """Where each child has their own sums, the kinds to keep to."""
    pictures: bool | UnsetType = UNSET
    """Played in pictures, if the game has words."""

    @property
    def offer(self) -> Offer:
        return OFFERS[self.topic]

    @property
    def table_size(self) -> TableSize:
        return self.offer.lessons.table_size


class SmallGroup(Struct, frozen=True, forbid_unknown_fields=True):
    """Children who have other sums than the class's today. No screen is told who."""

    children: tuple[int, ...]
    ticked: Ticked


class Tablet(Struct, frozen=True):
    """Any device that children play on. It shows one table, so they all sit there."""

    token_hash: str
    children: tuple[int, ...]
    table: int | None = None


class Table(Struct, frozen=True):
    number: int
    deal: int
    """The class's revision when this table was last asked for a new game."""
    activity: Activity | None = None
    """None is the lesson's."""
    teams: tuple[tuple[int, ...], ...] = ()
    """The teacher's choice, if the game has teams. Children may have come and gone since."""


class Absence(Struct, frozen=True):
    """A child who left during play. Their seat and score wait for them."""

    child: int
    token_hash: str
    table: int


class Stage(StrEnum):
    GATHERING = auto()
    PLAYING = auto()
    LAST_ROUND = auto()
    ENDED = auto()


class CurrentLesson(Struct, frozen=True):
    """The latest lesson, from its opening until the next one's."""

    number: int
    opened_ms: int
    activity: Activity
    stage: Stage = Stage.GATHERING
    tablets: tuple[Tablet, ...] = ()
    tables: tuple[Table, ...] = ()
    tables_used: int = 0
    """The highest table number so far. Each number up to it has a room to keep in step."""
    arranged: bool = False
    """The teacher has changed the tables, so they are no longer formed afresh."""
    eyes_on_me: bool = False
    minutes: int | None = None
    left_ms: int | None = None
    """Of the time limit, at `counted_ms`."""
    counted_ms: int = 0
    decks: tuple[Deck, ...] = ()
    """The teacher's own. They are kept apart, as activities travel with every update."""
    absences: tuple[Absence, ...] = ()
    joining: tuple[int, ...] = ()
    """Tapped during play, perhaps by mistake. Their table hears of them at "Ready!"."""
    removed: tuple[str, ...] = ()
    """The token hashes of the devices that the teacher has shut out."""
    admitted: tuple[str, ...] = ()
    """And of those that were in when the code was changed, which need no new one today."""
    groups: tuple[SmallGroup, ...] = ()
    expected: tuple[Tablet, ...] = ()
    """Those of earlier lessons that have not come yet. Once it has ended, those for the next."""
    assumed: tuple[int, ...] = ()
    """Children whom a tablet remembered. They may have picked up another, which can take them."""

    @property
    def started(self) -> bool:
        return self.stage is not Stage.GATHERING

    @property
    def counting_down(self) -> bool:
        return self.stage is Stage.PLAYING and self.left_ms is not None and not self.eyes_on_me

    def require_time_left(self) -> None:
        """Before any table is given a new game."""
        if self.stage is Stage.LAST_ROUND:
            raise Refused(ClassReason.TIME_IS_UP)

    def table(self, number: int) -> Table:
        for table in self.tables:
            if table.number == number:
                return table
        raise Refused(ClassReason.NO_SUCH_TABLE)

    def with_table(self, table: Table) -> "CurrentLesson":
        tables = (table if each.number == table.number else each for each in self.tables)
        return replace(self, tables=tuple(tables))

    def tablet_with(self, token_hash: str | None) -> Tablet | None:
        return next((each for each in self.tablets if each.token_hash == token_hash), None)

    def tablet_of(self, child: int) -> Tablet | None:
        return next((each for each in self.tablets if child in each.children), None)

    def tablets_at(self, table: int | None) -> list[Tablet]:
        return [each for each in self.tablets if each.table == table]

    def children_at(self, table: int | None) -> list[int]:
        return [child for tablet in self.tablets_at(table) for child in tablet.children]

    def absence_of(self, child: int) -> Absence | None:
        return next((each for each in self.absences if each.child == child), None)

    def is_kept(self, table: int) -> bool:
        """For somebody who may come back, even if nobody sits there."""
        return any(each.table == table for each in self.absences)

    @property
    def occupied(self) -> list[Table]:
        return [table for table in self.tables if self.tablets_at(table.number)]

    def activity_at(self, table: int) -> Activity:
        own = next((each.activity for each in self.tables if each.number == table), None)
        return own or self.activity
