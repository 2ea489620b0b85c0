"""A fact's number, as people and spreadsheets write it."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

_WHOLE = re.compile(
    r"\+?([^\D0]\d{0,2}(?:([,.' ])\d{3})(?:\2\d{3})*|\d{1,20})(?:(?!\2)[.,]0{1,2})?"
)
_SCIENTIFIC = re.compile(r"\d([.,]\d{1,20})?[eE]\+?\d{1,2}")
_TWO_WAYS = re.compile(r"\+?\d{1,3}([.,])\d{3}")
_DECIMAL_MARK = re.compile(r"[\d.,' ]*\d([.,])\d{1,2}")
_MARKS = str.maketrans("’\u066c", "''")  # Swiss and Arabic thousands


def whole_number(cell: str) -> int | None:
    written = _written(cell)
    if _SCIENTIFIC.fullmatch(written):
        value = Decimal(written.replace(",", "."))
        return int(value) if value == int(value) else None
    match = _WHOLE.fullmatch(written)
    return int(re.sub(r"\D", "", match[1])) if match else None


def decimal_marks(cells: Iterable[str]) -> set[str]:
    """Those that a file is seen to use, as in 41,0."""
    return {match[1] for cell in cells if (match := _DECIMAL_MARK.fullmatch(_written(cell)))}


def may_be_decimal(cell: str, separator: str, marks: set[str]) -> bool:
    """Whether 3.142 or 3,142 could be a little over three, in a file with these decimal marks."""
    match = _TWO_WAYS.fullmatch(_written(cell))
    if not match:
        return False
    if marks:
        return match[1] in marks
    # Spreadsheets use semicolons where the comma is a decimal mark, and there 1.200 is 1200.
    if separator == ";":
        return match[1] == "," or not match[0].endswith("00")
    # Outside a file with commas, only a last 0 shows that 1,250 is no decimal.
    return match[1] == "." or (separator != "," and not match[0].endswith("0"))


def _written(cell: str) -> str:
    """Spreadsheets mark a number as text with ' or ="…". A power such as 10³ is not 103."""
    if any(char.isdigit() and not char.isdecimal() for char in cell):
        return cell
    return unicodedata.normalize("NFKC", cell).translate(_MARKS).strip("='\"")
