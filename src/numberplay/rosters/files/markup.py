"""Web pages and Excel 2003 XML, which school systems often hand out under the name .xls."""

import html
import re

from numberplay.rosters.files.grid import check_extent
from numberplay.rosters.layout.tables import WIDEST_HEADER

# Not a parser: these files are seldom well formed, and no entity of theirs should be expanded.
_TAG = re.compile(r"<(/?)(?:\w{1,9}:)?([\w!?]{1,20})([^<>]{0,2000})>")


def rows_in_markup(text: str) -> list[list[str]]:
    rows: list[list[str]] = [[]]
    open_cell: int | None = None
    cells = end = 0
    for tag in _TAG.finditer(text):
        if open_cell is not None and len(rows[-1][open_cell]) < 1000:
            rows[-1][open_cell] += html.unescape(text[end : tag.start()][:1000])
        closes, name, end = tag[1], tag[2].lower(), tag.end()
        if name in ("tr", "row", "td", "th", "cell", "comment"):
            open_cell = None
        if name in ("tr", "row") and not closes:
            rows.append([])
        elif name in ("td", "th", "cell") and not closes:
            row, before = rows[-1], len(rows[-1])
            row += [""] * (_number("index", tag[3]) - 1 - len(row))
            open_cell = len(row)
            row += [""] * (max(1, _number("colspan", tag[3])) + _number("mergeacross", tag[3]))
            cells += len(row) - before
        elif name in ("br", "p", "div") and open_cell is not None:
            rows[-1][open_cell] += " "
        check_extent(len(rows), cells)
    return rows


def _number(attribute: str, attributes: str) -> int:
    found = re.search(rf"\b{attribute}=[\"']?(\d{{1,6}})", attributes, re.IGNORECASE)
    return min(int(found[1]), WIDEST_HEADER) if found else 0
