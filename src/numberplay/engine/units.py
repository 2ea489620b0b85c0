"""Names for the integers that games pass around."""

from typing import TypeAlias

Seat: TypeAlias = int
"""A place in one game, counted from 0."""

NO_SEAT: Seat = -1
"""The host's, for a move that is theirs as host."""

GameMs: TypeAlias = int
"""Milliseconds since the game began. They stand still in a pause."""

YOUNGEST, OLDEST = 3, 120
"""The ages that a player may give."""


def duration_ms(seconds: float, *, slow: bool) -> int:
    """How long a wait lasts in this game: the slow preset doubles every one."""
    return round(seconds * (2000 if slow else 1000))
