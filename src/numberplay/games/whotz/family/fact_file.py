"""A family's facts as CSV: on each line some words, their number and perhaps a kind."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from numberplay.engine.refusals import Refused
from numberplay.engine.text import tidy
from numberplay.engine.text_files import Row, cells_of, lines_of, rows_of, separator_of, text_of
from numberplay.games.whotz.facts import Kind, OwnFact
from numberplay.games.whotz.family.fact_numbers import decimal_marks, may_be_decimal, whole_number
from numberplay.games.whotz.family.facts import (
    HIGHEST_FACT,
    LONGEST_FACT,
    FactFault,
    checked_fact,
    checked_facts,
    subject_of,
)

LARGEST_FACTS_FILE = 64_000

_MARKDOWN = re.compile(r"```\w*|[-: ]*")
"""Nothing, the fence around a block of text, or the rule under a table's header."""
_COMMENT = re.compile(r"#( (?!of\b|de\b)|$)", re.IGNORECASE)
_TOTAL = re.compile(r"(grand )?total", re.IGNORECASE)
_TITLE = re.compile(r"\b(facts|clues|datos|pistas|факты)\b", re.IGNORECASE)
_NUMBER_LIKE = re.compile(r"""[-+='"]*\d[\d.,'’ ]*([eE]\+?\d+)?"?""")
_SEPARATORS = ";\t|=:,"
"""The first wins a tie. A comma comes last, as it may be part of a number."""
_HEADINGS = {
    "words": r"facts?|clues?|words|description|what|name|question|dato|pista|факт|подсказка",
    "value": r"(the )?(numbers?|values?|answers?)|no\.?|n[uú]mero|valor|число|значение|ответ",
    "kind": r"kinds?( of clue)?|type|category|tipo|тип|вид",
}
_NAMES_A_NUMBER = re.compile(rf"^(?!no\s).*\b({_HEADINGS['value']})\b", re.IGNORECASE)
_KINDS = {
    **{kind.value: kind for kind in Kind},
    **{kind.removesuffix("s"): kind for kind in Kind},
    **{f"{kind}s": kind for kind in Kind},
    "the body": Kind.BODY,
    "story": Kind.STORIES,
    "calendar": Kind.TIME,
    "calendar and time": Kind.TIME,
    "collective words": Kind.COLLECTIVE,
}


class Columns(NamedTuple):
    words: int
    value: int
    kind: int | None
    width: int


class FactFile(NamedTuple):
    facts: tuple[OwnFact, ...]
    lines_left_out: list[int]
    """Titles, comments and totals. One may have been meant as a fact, so the family is told."""


def read_fact_file(file: bytes) -> FactFile:
    if (text := text_of(file)) is None:
        raise Refused(FactFault.FACTS_UNREADABLE)
    return read_facts(text)


def read_facts(text: str) -> FactFile:
    """Raises Refused, with the line of the first bad row."""
    lines = lines_of(text)
    separator, _ = separator_of(lines, _SEPARATORS, _likeness)
    tidied = (Row(line, [*map(tidy, cells)]) for line, cells in rows_of(lines, separator))
    written = [row for row in tidied if not _MARKDOWN.fullmatch(" ".join(row.cells))]
    columns, rows = _split_off_header([row for row in written if not _is_aside(row.cells)])
    read = {row.line for row in rows}
    left_out = [row.line for row in written if row.line not in read and not _header(row.cells)]
    return FactFile(_facts_in(rows, columns, separator), left_out)


def _facts_in(rows: list[Row], columns: Columns | None, separator: str) -> tuple[OwnFact, ...]:
    marks = decimal_marks(cell for row in rows for cell in row.cells)
    in_doubt = partial(may_be_decimal, separator=separator, marks=marks)
    seen: dict[str, tuple[int, OwnFact]] = {}
    for row in rows:
        try:
            fact = _fact_in(row.cells, columns or _bare_columns(row.cells), in_doubt)
            first, earlier = seen.setdefault(subject_of(fact), (row.line, fact))
            if earlier.value != fact.value:
                raise Refused(FactFault.FACT_REPEATED, words=fact.words, first=first)
        except Refused as refused:
            raise Refused(refused.reason, **refused.details, line=row.line) from None
    if not seen:
        raise Refused(FactFault.FACTS_NONE)
    return checked_facts(fact for _, fact in seen.values())


def _is_aside(cells: list[str]) -> bool:
    """A total, or a comment. People also write # for "number", as in "# of cats"."""
    if _COMMENT.match(cells[0]):
        return not (_header(cells) or any(_NUMBER_LIKE.fullmatch(cell) for cell in cells[1:]))
    return bool(_TOTAL.fullmatch(cells[0])) and len(cells) > 1


def _likeness(lines: Sequence[str], separator: str) -> tuple[int, int, int]:
    """The right separator finds a header, parts numbers from words, and splits the rows."""
    rows = [[*map(tidy, cells_of(line, separator))] for line in lines]
    paired = (row for row in rows if sum(map(bool, row)) > 1)
    numbered = sum(any(map(_NUMBER_LIKE.fullmatch, row)) for row in paired)
    return any(map(_header, rows[:20])), numbered, sum(len(row) > 1 for row in rows)


def _header(cells: list[str]) -> Columns | None:
    found: dict[str, int] = {}
    for part, pattern in _HEADINGS.items():
        named = (re.fullmatch(pattern, cell.strip(" *:"), re.IGNORECASE) for cell in cells)
        if places := [place for place, match in enumerate(named) if match]:
            found[part] = places[-1] if part == "value" else places[0]
    if "words" in found and "value" in found:
        return Columns(found["words"], found["value"], found.get("kind"), len(cells))
    return None


def _split_off_header(rows: list[Row]) -> tuple[Columns | None, list[Row]]:
    """Without a known header, only what is plainly a title or a header is left out."""
    for index, row in enumerate(rows[:20]):
        if columns := _header(row.cells):
            below = [each for each in rows[index + 1 :] if not _header(each.cells)]
            above = rows[:index] if _sorted_above(rows[:index], row, columns) else []
            return columns, above + below
    for index, (row, following) in enumerate(pairwise(rows[:5])):
        if any(row.cells[1:]):
            break
        if following.line > row.line + 1:
            return None, rows[index + 1 :]
    if len(rows) < 2 or any(char.isdigit() for char in "".join(rows[0].cells)):
        return None, rows
    first, *others = rows[0].cells
    titled = _NAMES_A_NUMBER.search(others[0]) if any(others) else _TITLE.search(first)
    return None, rows[1:] if titled else rows


def _sorted_above(rows: list[Row], header: Row, columns: Columns) -> bool:
    """Sorting a sheet moves its header in among the facts."""
    values = ("".join(row.cells[columns.value :][:1]) for row in rows)
    touching = bool(rows) and rows[-1].line == header.line - 1
    return touching and all(map(_NUMBER_LIKE.fullmatch, values))


def _bare_columns(cells: list[str]) -> Columns:
    first = next(place for place, cell in enumerate(cells) if cell)
    if whole_number(cells[first]) is not None:
        return Columns(first + 1, first, first + 2, first + 3)
    return Columns(first, first + 1, first + 2, first + 3)


def _fact_in(cells: list[str], columns: Columns, in_doubt: Callable[[str], bool]) -> OwnFact:
    words, number, kind = (
        cells[place] if place is not None and place < len(cells) else "" for place in columns[:3]
    )
    if any(cells[columns.width :]):
        raise Refused(FactFault.FACT_EXTRA_CELL)
    value = whole_number(number)
    fact = checked_fact(OwnFact(words, value or 0, _KINDS.get(kind.lower())))
    if value is None:
        raise Refused(FactFault.FACT_VALUE, words=fact.words, most=HIGHEST_FACT)
    if in_doubt(number):
        raise Refused(FactFault.FACT_DECIMAL, words=fact.words, written=number, whole=str(value))
    if kind and not fact.kind:
        raise Refused(FactFault.FACT_KIND, kind=kind[:LONGEST_FACT], kinds=", ".join(Kind))
    return fact
