"""What a room has to tell its players' own records.

A note is saved in the room by the step that it is about, and stays there until every record that
it is for has it. So it is never lost, and its number keeps it from counting twice.
"""

from typing import TypeAlias

from msgspec import Struct

from numberplay.engine.bots import Skill
from numberplay.engine.units import Seat
from numberplay.records.events import Record
from numberplay.rooms.catalogue import GameKit
from numberplay.rooms.players import Home, PlayerSetup
from numberplay.rooms.setup import Setup


class ChosenGame(Struct, frozen=True):
    """Enough to lay the same table in another room."""

    setup: Setup
    kit: GameKit | None = None
    bots: tuple[Skill, ...] = ()


class Seated(Struct, frozen=True, tag=True):
    """They have joined, or their settings have changed."""

    own: PlayerSetup


class Dealt(Struct, frozen=True, tag=True):
    at_ms: int
    chosen: ChosenGame | None
    """None unless it was chosen on their device."""
    occasion: str | None = None


class Played(Struct, frozen=True, tag=True):
    record: Record
    occasion: str | None = None
    team_setup: Setup | None = None
    """At the end of a game whose score is one for the team to beat."""


News: TypeAlias = Seated | Dealt | Played


class Stake(Struct, frozen=True):
    """One player's part in a note."""

    home: Home
    seat: Seat = 0
    score: int = 0
    team: tuple[int, ...] = ()


class Note(Struct, frozen=True):
    number: int
    news: News
    stakes: tuple[Stake, ...]
