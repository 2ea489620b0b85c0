"""From text to rows: CSV with any separator, or names typed in lines or in a run."""

import csv
import re
from collections.abc import Sequence

from numberplay.rosters.files.grid import Line, check_extent, numbered, tidy_rows
from numberplay.rosters.files.markup import rows_in_markup
from numberplay.rosters.layout.headings import is_a_heading
from numberplay.rosters.layout.tables import HEADER_WITHIN_ROWS, WIDEST_HEADER, Row, find_header
from numberplay.rosters.names.cells import NUMBERING, name_in
from numberplay.rosters.names.typed import LABEL, typed_names

_GAP = "\x1f"  # Stands for the run of spaces between aligned columns.
_SEPARATORS = ("\t", ";", "|", ",", _GAP)
_LONGEST_LINE = 20_000


def rows_in_text(text: str) -> list[Line]:
    if re.search(r"<(tr|row)[\s>]", text, re.IGNORECASE):
        return tidy_rows(numbered(rows_in_markup(text), start=0))
    text = text.translate({0xFF0C: ", ", 0x060C: ",", 0xFF1B: ";", 0xA0: " "})
    lines = [line[:_LONGEST_LINE] for line in text.rstrip().splitlines()]
    lines = ["" if re.match(r"\"?sep=", line, re.IGNORECASE) else line for line in lines]
    check_extent(len(lines), max(map(text.count, "\t;|,")))
    top = [line for line in lines if line.strip()][:HEADER_WITHIN_ROWS]
    trials = {each: _split(top, each) for each in _SEPARATORS}
    headers = {
        each: rows[at] for each, rows in trials.items() if (at := find_header(rows)) is not None
    }
    for separator, header in headers.items():
        if sum(map(bool, header)) > 1 and _divides(trials[separator], share=0.25):
            return _split(
                [_quoted(line, len(header)) for line in lines] if separator == "," else lines,
                separator,
            )
    for separator, rows in trials.items():
        if _divides(rows, share=0.5) and _is_table(top, rows, separator):
            return _split(lines, separator)
    return tidy_rows(typed_names(lines))


def _split(lines: Sequence[str], separator: str) -> list[Line]:
    if separator == _GAP:
        lines = [re.sub(r" {2,}", _GAP, line.strip()) for line in lines]
    try:
        ended = (f"{line}\n" for line in lines)
        rows = list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        # A stray quote must not swallow the lines below it.
        lines = [line.replace('"', "") if line.count('"') % 2 else line for line in lines]
        rows = [
            next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines
        ]
    return tidy_rows(numbered(rows))


def _quoted(line: str, width: int) -> str:
    """Mends "Wu, Lin" written without quotes, which makes its row one cell too wide."""
    if '"' in line or line.count(",") != width or line.count(", ") != 1 or width < 2:
        return line
    return ",".join(f'"{cell}"' for cell in re.split(",(?! )", line))


def _divides(rows: Sequence[Row], share: float) -> bool:
    return sum(len(row) > 1 for row in rows) >= max(1, len(rows) * share)


def _is_table(lines: Sequence[str], rows: Sequence[Row], separator: str) -> bool:
    """Not so "Wu, Lin" on each line, nor "Red: Mia, Leo, Ava", nor a stray double space."""
    split = [[cell for cell in row if cell] for row in rows if len(row) > 1]
    if separator in "\t|":
        return True
    if len(split) < 2:
        return sum(is_a_heading(cell) for row in split for cell in row[:WIDEST_HEADER]) > 1
    if sum(bool(LABEL.fullmatch(row[0])) for row in rows if row[1:]) * 2 > len(split):
        return False
    if separator == _GAP:
        return len(split) == len(rows) and not any(NUMBERING.match(line) for line in lines)
    spaced = sum(f"{separator} " in line and '"' not in line for line in lines) * 2 > len(split)
    all_names = sum(all(map(name_in, row)) for row in split) * 2 > len(split)
    return not (spaced and all_names)
