"""The part of a view that both games share."""

from msgspec import Struct

from numberplay.arithmetic.operations import Operation
from numberplay.engine.units import Seat
from numberplay.games.cards import Potion
from numberplay.games.numerus.fair import Rule
from numberplay.games.numerus.table import Table


class Shelf(Struct, frozen=True):
    """What one player has brewed."""

    potions: tuple[Potion, ...]
    points: int


class Guide(Struct, frozen=True):
    """For one player's own device: their rule and, with hints on, some help."""

    seat: Seat
    rule: Rule
    total: int | None = None
    slots: tuple[int, ...] = ()
    """The potions to mark as brewable."""


class TableView(Struct, frozen=True, omit_defaults=True):
    slots: tuple[Potion | None, ...]
    potions_left: int
    cards_left: int
    shelves: tuple[Shelf, ...]
    operation: Operation = Operation.ADD
    hurrying: tuple[Seat, ...] = ()


def table_view(table: Table) -> TableView:
    shelves = tuple([Shelf(player.potions, player.points) for player in table.players])
    left, hurrying = (len(table.potion_pile), len(table.pile)), tuple(sorted(table.hurrying))
    return TableView(table.slots, *left, shelves, table.operation, hurrying)
