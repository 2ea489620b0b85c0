"""The state of a class: everything that a restart needs."""

from msgspec import Struct, field
from msgspec.structs import replace

from numberplay.classroom.lesson.state import CurrentLesson, Stage
from numberplay.classroom.marks import ChildMark
from numberplay.classroom.refusals import ClassReason
from numberplay.classroom.topics import LessonTopic
from numberplay.engine.refusals import Refused
from numberplay.engine.resends import LastNumbers
from numberplay.rooms.learner import Learner


class Lesson(Struct, frozen=True):
    """One that was started. Its events are filed under `lesson_key`."""

    number: int
    started_ms: int
    topic: LessonTopic


class Bookmark(Struct, frozen=True):
    """A place in a class's events."""

    lesson: int = 1
    events: int = 0


class CoursePlace(Struct, frozen=True):
    """A starter of the six weeks."""

    year: int
    starter: int


class SchoolClass(Struct, frozen=True):
    code: str
    """The one that it was made with. It is stored under this for good."""
    title: str
    key_hash: str
    seed: str
    created_ms: int
    revision: int = 0
    children: tuple[Learner, ...] = ()
    """An id is never used again in this class. It is also the child's player id at any table."""
    children_added: int = 0
    lessons: tuple[Lesson, ...] = ()
    latest_lesson: CurrentLesson | None = field(default=None, name="today")
    unwiped: bool = False
    """A child was deleted, and the store may still hold old copies of their name."""
    tabs: LastNumbers = ()
    later_codes: tuple[str, ...] = ()
    marks: tuple[ChildMark, ...] = ()
    """Of the names that each child has been listed or known by, oldest first."""
    merged: dict[int, int] = {}
    """For each record that was merged away, the child whose results its events now count as."""
    learnt: Bookmark = Bookmark()
    """The children's knowledge holds the events up to here."""
    course: CoursePlace | None = None
    """The starter to play next."""

    @property
    def join_code(self) -> str:
        """The one code that lets children in."""
        return self.later_codes[-1] if self.later_codes else self.code

    def child(self, child_id: int) -> Learner:
        for child in self.children:
            if child.id == child_id:
                return child
        raise Refused(ClassReason.NO_SUCH_CHILD)

    def with_child(self, child: Learner) -> "SchoolClass":
        children = tuple(child if each.id == child.id else each for each in self.children)
        return replace(self, children=children)

    @property
    def open_lesson(self) -> CurrentLesson | None:
        lesson = self.latest_lesson
        return lesson if lesson and lesson.stage is not Stage.ENDED else None

    def require_lesson(self) -> CurrentLesson:
        if not self.open_lesson:
            raise Refused(ClassReason.NO_LESSON)
        return self.open_lesson
