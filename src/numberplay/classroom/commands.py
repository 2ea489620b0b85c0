"""What a teacher or a tablet can ask of a class, and what else can happen to one."""

from typing import TypeAlias

from msgspec import Struct

from numberplay.arithmetic.fact_sets import Ticked
from numberplay.board.course import StarterNumber, YearNumber
from numberplay.classroom.lesson.state import Activity, SmallGroup
from numberplay.classroom.marks import ChildMark, Mark
from numberplay.classroom.school_class import Bookmark
from numberplay.classroom.topics import Deck
from numberplay.learning.knowledge import Knowledge
from numberplay.rooms.learner import Age
from numberplay.rooms.players import Creature, PlayerSetup


class _Command(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


class RenameClass(_Command, frozen=True):
    title: str


class AddChildren(_Command, frozen=True):
    names: tuple[str, ...]
    marks: tuple[Mark, ...] = ()
    """In the order of the names."""
    known: tuple[ChildMark, ...] = ()
    """How the same list gave the children who are in the class already."""


class EditChild(_Command, frozen=True):
    child: int
    name: str
    creature: Creature
    own: PlayerSetup
    read_aloud: bool


class DeleteChild(_Command, frozen=True):
    child: int


class MergeChildren(_Command, frozen=True):
    """Two records are of one child. The kept one takes over the other's results."""

    kept: int
    other: int


class OpenLesson(_Command, frozen=True, omit_defaults=True):
    activity: Activity
    deck: Deck | None = None
    """The one that the activity names, if it is the teacher's own."""
    groups: tuple[SmallGroup, ...] = ()
    start: bool = False
    """At once, if there are tablets that remember their children."""


class OpenStarter(_Command, frozen=True):
    """One of the six weeks' starters. The class's page then offers the one after it."""

    year: YearNumber
    starter: StarterNumber
    on_tablets: bool
    """Otherwise it is played on the projector alone, and is no lesson of the class's."""
    needs: Ticked = ()


class ChooseActivity(_Command, frozen=True):
    activity: Activity
    table: int | None
    """None for every table."""
    deck: Deck | None = None


class ChooseTeams(_Command, frozen=True):
    table: int
    teams: tuple[tuple[int, ...], ...]


class LimitTime(_Command, frozen=True):
    minutes: int | None
    """From the start of play, or from now if it has begun."""


class StartAll(_Command, frozen=True):
    pass


class EyesOnMe(_Command, frozen=True):
    on: bool


class EndLesson(_Command, frozen=True):
    pass


class MoveChild(_Command, frozen=True):
    child: int
    table: int | None
    """None for a new table."""
    with_tablet: bool = False
    """With everybody who shares it. Otherwise the child goes over to a tablet at that table."""


class RemoveDevice(_Command, frozen=True):
    """Shuts the device that has this child's name out of the lesson."""

    child: int


class AllowDevices(_Command, frozen=True):
    """Those that were removed may come in again."""


class TapName(_Command, frozen=True):
    child: int


class TabletReady(_Command, frozen=True):
    """Everybody who came late to a tablet has tapped their name."""


class NoteAge(_Command, frozen=True):
    """A child at this tablet has been asked their age. They are asked once."""

    child: int
    age: Age


class TakeOut(_Command, frozen=True):
    """Undoes a tap, or marks a child as absent. A tablet may do so for its own children."""

    child: int


class DealAgain(_Command, frozen=True):
    """A tablet may ask for its own table, once the game there is over."""

    table: int
    deal: int
    """The one to be replaced, so that two taps make one new game."""


TeacherCommand: TypeAlias = (
    RenameClass
    | AddChildren
    | EditChild
    | DeleteChild
    | MergeChildren
    | OpenLesson
    | OpenStarter
    | ChooseActivity
    | ChooseTeams
    | LimitTime
    | StartAll
    | EyesOnMe
    | EndLesson
    | MoveChild
    | RemoveDevice
    | AllowDevices
)
ClassCommand: TypeAlias = TeacherCommand | TapName | TabletReady | NoteAge | TakeOut | DealAgain


class Teacher(Struct, frozen=True):
    key_hash: str


class Pupils(Struct, frozen=True):
    """Whoever is at one tablet."""

    token_hash: str


class TableStatus(Struct, frozen=True):
    """What only the tables know."""

    connected: frozenset[int] = frozenset()
    """Children."""
    finished: frozenset[int] = frozenset()
    """Tables."""


class Asked(Struct, frozen=True):
    """A command from a tab. Each tab counts its own, so a resend is known for what it is."""

    by: Teacher | Pupils
    tab: str
    number: int
    command: ClassCommand
    status: TableStatus = TableStatus()
    here: frozenset[str] = frozenset()
    """The token hashes of the tablets that are connected."""


class Tick(Struct, frozen=True):
    """Time has passed, and nothing else."""


class Tidied(Struct, frozen=True):
    """The tables have followed this revision, and deleted names are wiped from the store."""

    revision: int


class Returned(Struct, frozen=True):
    """The tablets with these token hashes are connected."""

    here: frozenset[str]


class Learnt(Struct, frozen=True):
    """What some children know, after the events between two places."""

    since: Bookmark
    until: Bookmark
    knowledge: dict[int, Knowledge]


ClassInput: TypeAlias = Asked | Tick | Tidied | Returned | Learnt
