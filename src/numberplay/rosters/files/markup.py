"""Web pages and Excel 2003 XML, which school systems often hand out under the name .xls."""

from html.parser import HTMLParser

from numberplay.engine.refusals import Refused
from numberplay.rosters.files.grid import WIDEST_HEADER, check_extent
from numberplay.rosters.roster import RosterFault

_ROWS, _CELLS = ("tr", "row"), ("td", "th", "cell")


def rows_in_markup(text: str) -> list[list[str]]:
    parser = _TableParser()
    try:
        # Not closed: in older versions of Python that takes quadratic time over unfinished tags.
        parser.feed(f"{text}\n")
    except AssertionError:  # How older versions of the parser refuse "<![x".
        raise Refused(RosterFault.ROSTER_DAMAGED) from None
    return parser.rows


class _TableParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[str]] = []
        self._open_cell: int | None = None
        self._cells = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_endtag(tag)
        if _bare(tag) in _ROWS:
            self.rows.append([])
        elif _bare(tag) in _CELLS and self.rows:
            row, before = self.rows[-1], len(self.rows[-1])
            row += [""] * (_number(attrs, "index") - 1 - before)
            self._open_cell = len(row)
            row += [""] * (max(1, _number(attrs, "colspan")) + _number(attrs, "mergeacross"))
            self._cells += len(row) - before
        check_extent(len(self.rows), self._cells)

    def handle_endtag(self, tag: str) -> None:
        if _bare(tag) in (*_ROWS, *_CELLS, "comment", "script", "style"):
            self._open_cell = None
        elif tag in ("br", "p", "div"):
            self.handle_data(" ")

    def handle_data(self, data: str) -> None:
        if self._open_cell is not None and len(self.rows[-1][self._open_cell]) < 1000:
            self.rows[-1][self._open_cell] += data


def _bare(name: str) -> str:
    """Without a namespace, as in ss:Index."""
    return name.rpartition(":")[2]


def _number(attrs: list[tuple[str, str | None]], wanted: str) -> int:
    value = next((value or "" for name, value in attrs if _bare(name) == wanted), "")
    return min(int(value[:6]), WIDEST_HEADER) if value.isdecimal() else 0
