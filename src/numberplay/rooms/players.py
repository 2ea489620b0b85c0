"""The people in a room."""

from enum import StrEnum, auto
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from numberplay.engine.bots import Skill
from numberplay.engine.refusals import Reason, Refused
from numberplay.engine.text import LONGEST_NAME, tidy
from numberplay.games.catalogue import ENTRIES
from numberplay.rooms.catalogue import GameSettings, PlayerSettings

LARGEST_CHILD_ID = 2**48

ChildId: TypeAlias = Annotated[int, Meta(ge=1, le=LARGEST_CHILD_ID)]


class Creature(StrEnum):
    FOX = auto()
    OWL = auto()
    FROG = auto()
    CAT = auto()
    DRAGON = auto()
    RABBIT = auto()
    BEAR = auto()
    OCTOPUS = auto()
    PANDA = auto()
    UNICORN = auto()
    PENGUIN = auto()
    LION = auto()
    DOG = auto()
    MOUSE = auto()
    PIG = auto()
    SHEEP = auto()
    COW = auto()
    CHICK = auto()
    HEDGEHOG = auto()
    BAT = auto()
    RACCOON = auto()
    DEER = auto()
    TIGER = auto()
    MONKEY = auto()
    KOALA = auto()
    ELEPHANT = auto()
    GIRAFFE = auto()
    ZEBRA = auto()
    CRAB = auto()
    WHALE = auto()
    TURTLE = auto()
    AXOLOTL = auto()


class PlayerSetup(PlayerSettings, frozen=True):
    """One player's settings. Only the host and the player's own device are told them."""

    sits_out: bool = False

    def check(self, settings: GameSettings) -> None:
        for entry in ENTRIES:
            self.of(entry).check(settings.of(entry))


class Home(Struct, frozen=True, gc=False):
    """Where a player's own record is. No screen is told the family."""

    family: str
    child: int


class Player(Struct, frozen=True):
    id: int
    name: str
    creature: Creature
    device: int | None
    """None for a bot, and for somebody who left."""
    own: PlayerSetup = PlayerSetup()
    bot: Skill | None = None
    left: bool = False
    """They are kept only while their game is on the table."""
    sat_in_after: int = 0
    """How many games the room had started when they last asked for a seat."""
    home: Home | None = None
    joined_on: int | None = None
    """The device that showed their family's key. The host may have moved them since."""
    age: int | None = None
    best_before: int = 0
    """Their own best in this game, as it was dealt."""


def checked_name(typed: str) -> str:
    name = tidy(typed)
    if not name:
        raise Refused(Reason.NAME_EMPTY)
    if len(name) > LONGEST_NAME:
        raise Refused(Reason.NAME_TOO_LONG, most=LONGEST_NAME)
    return name
