"""What the teacher, a tablet and the projector may each know of a class.

Anybody with the code can be a tablet or a projector. They see names only while a lesson is open,
and never a child's settings or mistakes. A game tells a tablet only what a move there needs.
"""

from collections.abc import Collection, Container
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from numberplay.arithmetic.topics import Topic
from numberplay.classroom.commands import TableStatus
from numberplay.classroom.lesson.glance import Standing, TableGlance, TableState
from numberplay.classroom.lesson.lessons import can_start
from numberplay.classroom.lesson.planning import game_of
from numberplay.classroom.lesson.state import Activity, Stage, Table
from numberplay.classroom.school_class import CoursePlace, SchoolClass
from numberplay.reports.summary import CheckMark, LessonEnding
from numberplay.rooms.learner import Learner
from numberplay.rooms.players import Creature, PlayerSetup
from numberplay.rooms.setup import GameId
from numberplay.rooms.views import RoomView

SERVED_TO_HATCH = 20
"""For each child on the list. It takes a class about three minutes."""


def status_of(tables: Collection[TableGlance], unsure: Container[int]) -> TableStatus:
    """Another tablet may take a child who is unsure, as if theirs had dropped."""
    sitters = (each for table in tables for each in table.sitters if each.child not in unsure)
    return TableStatus(
        frozenset(sitter.child for sitter in sitters if sitter.standing is not Standing.DROPPED),
        frozenset(table.number for table in tables if table.state is TableState.FINISHED),
    )


class LessonView(Struct, frozen=True):
    number: int
    activity: Activity
    stage: Stage
    eyes_on_me: bool
    minutes: int | None
    left_ms: int | None
    counting_down: bool
    all_finished: bool
    """Time is up, and so is every game."""
    together: LessonEnding | None
    side_by_side: bool
    goal: int | None
    """So many customers fill the great cauldron, if the lesson has one."""


class Child(Struct, frozen=True):
    id: int
    name: str
    creature: Creature
    own: PlayerSetup
    read_aloud: bool


class TeacherView(Struct, frozen=True, tag=True):
    code: str
    title: str
    children: tuple[Child, ...]
    lessons_taught: int
    lesson: LessonView | None
    tables: tuple[TableGlance, ...]
    unseated: tuple[int, ...]
    """They have tapped their name on a tablet that has no table yet."""
    devices_removed: int
    can_start: bool
    remembered: int
    """How many tablets that remember their children are not in a lesson yet."""
    checks: tuple[CheckMark, ...]
    course: CoursePlace | None


class Face(Struct, frozen=True):
    id: int
    name: str
    creature: Creature


class TableFaces(Struct, frozen=True):
    number: int
    faces: tuple[Face, ...]


class ProjectorView(Struct, frozen=True, tag=True):
    code: str
    title: str
    lesson: LessonView | None
    tables: tuple[TableFaces, ...]


class NameTag(Face, frozen=True):
    where: Literal["free", "here", "elsewhere", "dropped"]


class OwnTable(Struct, frozen=True):
    number: int
    deal: int
    room: RoomView
    age_ms: int
    """Of the room's view, whose clocks stand as they were then."""


class PupilView(Struct, frozen=True, tag=True):
    title: str
    stage: Stage | None = None
    """None while no lesson is open."""
    eyes_on_me: bool = False
    game: GameId | None = None
    names: tuple[NameTag, ...] = ()
    read_aloud: bool = False
    table: OwnTable | None = None
    joining: bool = False
    """Somebody here has tapped their name, and plays once they say that they are ready."""
    remembers: tuple[Creature, ...] = ()
    """Between lessons, whom this tablet is waiting for."""


ClassView: TypeAlias = TeacherView | ProjectorView | PupilView


def lesson_view(
    school_class: SchoolClass,
    tables: tuple[TableGlance, ...],
    together: LessonEnding | None,
    now_ms: int,
) -> LessonView | None:
    if (lesson := school_class.latest_lesson) is None:
        return None
    run_ms = now_ms - lesson.counted_ms if lesson.counting_down else 0
    _, lessons, topic = lesson.activity.offer
    hatches = lessons.side_by_side and topic is not Topic.TABLES_CHECK
    playing = any(table.state is TableState.PLAYING for table in tables)
    return LessonView(
        lesson.number,
        lesson.activity,
        lesson.stage,
        lesson.eyes_on_me,
        lesson.minutes,
        lesson.left_ms and max(0, lesson.left_ms - run_ms),
        lesson.counting_down,
        lesson.stage is Stage.LAST_ROUND and not playing,
        together,
        lessons.side_by_side,
        SERVED_TO_HATCH * max(1, len(school_class.children)) if hatches else None,
    )


def teacher_view(
    school_class: SchoolClass,
    lesson: LessonView | None,
    tables: tuple[TableGlance, ...],
    checks: tuple[CheckMark, ...],
) -> TeacherView:
    latest = school_class.latest_lesson
    return TeacherView(
        school_class.join_code,
        school_class.title,
        tuple(Child(c.id, c.name, c.creature, c.own, c.read_aloud) for c in school_class.children),
        len(school_class.lessons),
        lesson,
        tables,
        tuple(latest.children_at(None)) if latest else (),
        len(latest.removed) if latest else 0,
        bool(school_class.open_lesson) and can_start(school_class),
        len(latest.expected) if latest else 0,
        checks,
        school_class.course,
    )


def projector_view(
    school_class: SchoolClass, lesson: LessonView | None, tables: tuple[TableGlance, ...]
) -> ProjectorView:
    def faces(table: TableGlance) -> TableFaces:
        seated = (school_class.child(sitter.child) for sitter in table.sitters)
        return TableFaces(table.number, tuple(Face(c.id, c.name, c.creature) for c in seated))

    return ProjectorView(
        school_class.join_code, school_class.title, lesson, tuple(map(faces, tables))
    )


def _own_table(table: Table, room: RoomView) -> OwnTable:
    players = tuple(replace(player, own=None) for player in room.players)
    return OwnTable(table.number, table.deal, replace(room, players=players), 0)


def pupil_view(
    school_class: SchoolClass, token_hash: str, status: TableStatus, room: RoomView | None
) -> PupilView:
    title, lesson = school_class.title, school_class.open_lesson
    if lesson is None:
        expected = school_class.latest_lesson.expected if school_class.latest_lesson else ()
        mine = next((each.children for each in expected if each.token_hash == token_hash), ())
        creatures = (child.creature for child in school_class.children if child.id in mine)
        return PupilView(title, remembers=tuple(creatures))
    tablet = lesson.tablet_with(token_hash)
    here = tablet.children if tablet else ()
    table = (
        _own_table(lesson.table(tablet.table), room) if tablet and tablet.table and room else None
    )
    lineup = table.room.match.lineup if table and table.room.match else ()
    playing = (child for child in here if child in lineup and child not in lesson.joining)
    tapped = {child for each in lesson.tablets for child in each.children}

    def tag(child: Learner) -> NameTag:
        face = child.id, child.name, child.creature
        if child.id in here or child.id not in tapped:
            return NameTag(*face, "here" if child.id in here else "free")
        return NameTag(*face, "elsewhere" if child.id in status.connected else "dropped")

    return PupilView(
        title,
        lesson.stage,
        lesson.eyes_on_me,
        game_of(lesson.activity_at(table.number) if table else lesson.activity),
        tuple(map(tag, school_class.children)),
        any(school_class.child(child).read_aloud for child in playing),
        table,
        any(child in lesson.joining for child in here),
    )
