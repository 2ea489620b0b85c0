"""What a device can ask of a room, and what else can happen to one."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple, TypeAlias

from msgspec import Meta, Struct

from numberplay.engine.bots import Skill
from numberplay.engine.entry import Kit
from numberplay.engine.inputs import Action
from numberplay.engine.units import GameMs
from numberplay.rooms.catalogue import GameAction, GameKit, HostAction
from numberplay.rooms.learner import Known, Learner, UtcOffset
from numberplay.rooms.plan import Plan
from numberplay.rooms.players import ChildId, Creature, Home, PlayerSetup
from numberplay.rooms.setup import Setup


class _Command(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


class ChildPass(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Opens one child's record."""

    key: Annotated[str, Meta(max_length=64)]
    """Their family's."""
    id: ChildId
    new: bool = False
    """Whether to make the record, with what follows."""
    read_aloud: bool = False
    utc_offset_min: UtcOffset = 0
    grown_up: bool = False


class Join(_Command, frozen=True, omit_defaults=True):
    name: str
    creature: Creature
    child: ChildPass | None = None


class Remove(_Command, frozen=True):
    player: int


class Here(Action, frozen=True):
    """No move, but word that the screen has sent all of its moves."""

    clock_ms: GameMs | None
    """Of the last call that it answers. With None, the screen says that it will answer them."""


class SitIn(_Command, frozen=True):
    """A player who sits out asks for a seat in the next game."""

    player: int


class Play(_Command, frozen=True):
    match: int
    player: int
    action: GameAction | Here
    late: bool = False
    """It is sent again after an outage."""


class Configure(_Command, frozen=True):
    setup: Setup


class AdjustPlayer(_Command, frozen=True):
    player: int
    own: PlayerSetup


class MoveSeat(_Command, frozen=True):
    player: int
    device: int


class AddBot(_Command, frozen=True):
    skill: Skill


class ChooseKit(_Command, frozen=True):
    kit: GameKit


class Start(_Command, frozen=True):
    """Also "Play again"."""


class Pause(_Command, frozen=True):
    pass


class Resume(_Command, frozen=True):
    pass


class SkipPlayer(_Command, frozen=True):
    player: int


class HostPlay(_Command, frozen=True):
    match: int
    action: HostAction


class EndGame(_Command, frozen=True):
    pass


class ToLobby(_Command, frozen=True):
    pass


HostCommand: TypeAlias = (
    Configure
    | AddBot
    | ChooseKit
    | AdjustPlayer
    | MoveSeat
    | Start
    | Pause
    | Resume
    | SkipPlayer
    | HostPlay
    | EndGame
    | ToLobby
)
Command: TypeAlias = Join | Remove | SitIn | Play | HostCommand


class Arrival(NamedTuple):
    """A child, as their record has them."""

    home: Home
    learner: Learner


class Sent(Struct, frozen=True):
    """A command from a tab. Each tab counts its own, so a resend is known for what it is."""

    device: int
    tab: str
    number: int
    command: Command
    arrival: Arrival | None = None
    """Whom a Join's pass has opened."""
    known: Mapping[int, Known] | None = None
    """For a Start, by player."""


class Arrive(Struct, frozen=True):
    token_hash: str
    known: Mapping[int, Known] | None = None
    """For a room that deals on arrival."""


class Rejoin(Struct, frozen=True):
    """A child wants their seat on this token's device."""

    token_hash: str
    arrival: Arrival


class Amend(Struct, frozen=True):
    """A child's record has changed, or with no learner is deleted."""

    home: Home
    learner: Learner | None


class Filed(Struct, frozen=True):
    """The players' records have the notes up to this one."""

    number: int


class Drop(Struct, frozen=True):
    """The device's last socket has closed."""

    device: int


class Wake(Struct, frozen=True):
    """Time has passed, and nothing else."""


class Reopen(Struct, frozen=True):
    """The room was read back from the store: nobody is connected, and no game time has passed."""


class Lend(Struct, frozen=True):
    """A kit from the host, at any time. It comes as a request, as it may not fit a message."""

    token_hash: str
    kit: Kit


class Follow(Struct, frozen=True):
    """A table is told what its class wants. Repeating it changes nothing."""

    plan: Plan
    known: Mapping[int, Known] | None = None
    """By child. It is no part of the plan, which every move saves again."""


RoomInput: TypeAlias = Sent | Lend | Follow | Rejoin | Amend | Filed | Arrive | Drop | Wake | Reopen
