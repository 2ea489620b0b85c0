"""What a family's pages ask, and the answers that are not views."""

from typing import Annotated

from msgspec import Meta, Struct

from numberplay.family.children import ChildChanges
from numberplay.live.messages import Token
from numberplay.rooms.catalogue import GameKit
from numberplay.rooms.learner import UtcOffset
from numberplay.rooms.players import ChildId, Creature


class OpenFamily(Struct, frozen=True):
    utc_offset_min: UtcOffset


class NewChild(Struct, frozen=True):
    id: ChildId
    """The page chooses it, so that asking twice makes one child."""
    name: str
    creature: Creature
    changes: ChildChanges = ChildChanges()
    utc_offset_min: UtcOffset = 0


class OneChild(Struct, frozen=True):
    child: ChildId


class ChangeChild(Struct, frozen=True):
    child: ChildId
    changes: ChildChanges


class MergeTwo(Struct, frozen=True):
    kept: ChildId
    other: ChildId


class GoOn(Struct, frozen=True):
    child: ChildId
    token: Token


class GoingOn(Struct, frozen=True):
    code: str | None
    """Of their room. None sends them to their map."""


class ChangeKits(Struct, frozen=True):
    added: Annotated[tuple[GameKit, ...], Meta(max_length=1000)] = ()
    removed: Annotated[tuple[GameKit, ...], Meta(max_length=1000)] = ()


class JoinFamily(Struct, frozen=True):
    secret: Annotated[str, Meta(max_length=100)]


class PairingCode(Struct, frozen=True):
    code: str
    minutes: int
