"""Nobody waits for a bot or a show that they do not want to watch."""

from msgspec.structs import replace

from numberplay.engine.inputs import Action
from numberplay.engine.units import GameMs, Seat
from numberplay.games.numerus.table import Table

LOOK_S = 1.0
"""The least time for which the cards of a finished move stay up."""
GLANCE_S = 0.5
"""Enough where they were open while a person thought, or will show faintly in the next turn."""


class Hurry(Action, frozen=True):
    """Bots move at once, and cards are put away sooner, until a person is next to move."""

    turn: int
    """In the fast game, the floor."""


def asked_by(table: Table, seat: Seat) -> Table:
    return replace(table, hurrying=table.hurrying | {seat})


def unhurried(table: Table) -> Table:
    return replace(table, hurrying=frozenset()) if table.hurrying else table


def shown_until(table: Table, since_ms: GameMs, now: GameMs, least_s: float = LOOK_S) -> GameMs:
    """One player cannot take the cards away from another who is still looking."""
    seconds = table.settings.linger_s
    if table.hurrying and table.hurrying >= table.present - table.bots:
        seconds = min(seconds, least_s)
    return max(now, since_ms + table.wait_ms(seconds))
