"""Rows of cells, within limits and free of hidden characters."""

import html
import re
from collections.abc import Iterable, Sequence
from itertools import islice

from numberplay.engine.refusals import Refused
from numberplay.engine.text import tidy
from numberplay.rosters.roster import LONGEST_CELL, MOST_CELLS, MOST_ROWS, Omission, RosterFault

Row = Sequence[str]
WIDEST_HEADER = 300
_STYLING = re.compile(r"\x1b\[[\d;]*m|</?(?:b|i|u|a|p|em|strong|span|font)\b[^<>@]*>")


class Line(list[str]):
    """A row's cells, and its place in the list, by which it is named if it is left out."""

    def __init__(self, cells: Iterable[str], number: int, omission: Omission | None = None) -> None:
        super().__init__(cells)
        self.number, self.omission = number, omission


def cell_at(row: Row, column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def width_of(row: Row) -> int:
    """How many of its cells are filled."""
    return len(row) - row.count("")


def sample_of(rows: Iterable[Row]) -> list[Row]:
    """Enough filled rows to judge a column by."""
    return [*islice(filter(any, rows), 100)]


def one_cell_each(lines: Iterable[Line]) -> list[Line]:
    return [Line([cell], line.number) for line in lines for cell in line if cell]


def too_spread_out() -> Refused:
    return Refused(RosterFault.ROSTER_TOO_MANY_CELLS, rows=MOST_ROWS, cells=MOST_CELLS)


def check_extent(rows: int, cells: int) -> None:
    if rows > MOST_ROWS or cells > MOST_CELLS:
        raise too_spread_out()


def tidy_rows(rows: Iterable[Sequence[str]]) -> list[Line]:
    """Numbered from 1, unless they are lines that have their numbers already."""
    lines = [row if isinstance(row, Line) else Line(row, at) for at, row in enumerate(rows, 1)]
    check_extent(len(lines), sum(map(len, lines)))
    for line in lines:
        line[:] = (_tidy_cell(cell.strip()[:LONGEST_CELL]) for cell in line)
    return lines


def _tidy_cell(cell: str) -> str:
    if "\x1b" in cell or "<" in cell or "&" in cell:
        cell = html.unescape(_STYLING.sub("", cell))
    return " ".join(cell.split()) if cell.isascii() and cell.isprintable() else tidy(cell)
