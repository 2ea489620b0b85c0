"""Nobody waits for a bot or a show that they do not want to watch."""

from msgspec.structs import replace

from numberplay.engine.inputs import Action
from numberplay.engine.units import GameMs, Seat
from numberplay.games.numerus.table import Table

OWN_LOOK_S = 0.6
"""The least time for which a person's cards stay up. They were open while that person thought."""
BOT_LOOK_S = 1.2
"""Likewise a bot's, which a hurry turns over in a moment."""


class Hurry(Action, frozen=True):
    """Bots move at once, and cards are put away sooner, until a person is next to move."""

    turn: int
    """In the fast game, the floor."""


def asked_by(table: Table, seat: Seat) -> Table:
    return replace(table, hurrying=table.hurrying | {seat})


def unhurried(table: Table) -> Table:
    return replace(table, hurrying=frozenset()) if table.hurrying else table


def shown_until(table: Table, mover: Seat, since_ms: GameMs, now: GameMs) -> GameMs:
    """One player cannot take the cards away from another who is still looking."""
    seconds = table.settings.linger_s
    if table.hurrying and table.hurrying >= table.present - table.bots:
        seconds = min(seconds, BOT_LOOK_S if mover in table.bots else OWN_LOOK_S)
    return max(now, since_ms + table.wait_ms(seconds))
