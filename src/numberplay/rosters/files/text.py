"""From text to rows: CSV with any separator, or names typed in lines or in a run."""

import csv
import re
from collections.abc import Sequence

from numberplay.engine.refusals import Refused
from numberplay.engine.text_files import cells_of, lines_of, rows_of, separator_of, text_of
from numberplay.rosters.files.grid import WIDEST_HEADER, Line, check_extent, tidy_rows, width_of
from numberplay.rosters.files.markup import rows_in_markup
from numberplay.rosters.layout.header_row import find_header
from numberplay.rosters.layout.headings import is_a_heading
from numberplay.rosters.names.cells import NUMBERING, name_in
from numberplay.rosters.names.typed import LABEL, typed_names
from numberplay.rosters.roster import RosterFault

_GAP = "\x1f"  # Stands for the run of spaces between aligned columns, and counts as a space.
_SEPARATORS = f"\t;|,{_GAP}"
_LONGEST_LINE = 20_000
_PLAIN_MARKS = {0xFF0C: ", ", 0x060C: ",", 0xFF1B: ";", 0xA0: " "}
_OTHER_BREAKS = dict.fromkeys((0x0B, 0x0C, 0x85, 0x2028, 0x2029), "\n")


def rows_in_text(file: bytes) -> list[Line]:
    text = text_of(file)
    if text is None or text.startswith("{\\rtf"):
        raise Refused(RosterFault.ROSTER_NOT_A_LIST)
    if re.search(r"<(\w{1,9}:)?(tr|row)[\s>]", text, re.IGNORECASE):
        return tidy_rows(rows_in_markup(text))
    text = text.translate(_PLAIN_MARKS | _OTHER_BREAKS)
    check_extent(0, max(map(text.count, _SEPARATORS)))
    text = re.sub(r"(?<=[^\s,;|]) {2,}+(?=\S)", _GAP, text)
    lines = [line[:_LONGEST_LINE] for line in lines_of(text)]
    check_extent(len(lines), 0)
    separator, (header_width, is_table) = separator_of(lines, _SEPARATORS, _likeness)
    if header_width and separator == ",":
        lines = [_quoted(line, header_width) for line in lines]
    return tidy_rows(_split(lines, separator) if is_table else typed_names(lines))


def _likeness(lines: Sequence[str], separator: str) -> tuple[int, bool]:
    """How many columns the header has, if there is one, and whether the lines are a table."""
    rows = tidy_rows(cells_of(line, separator) for line in lines)
    split = sum(len(row) > 1 for row in rows)
    if split and split * 4 >= len(rows):
        at = find_header(rows)
        if at is not None and width_of(rows[at]) > 1:
            return len(rows[at]), True
    return 0, bool(split) and split * 2 >= len(rows) and _is_a_bare_table(lines, rows, separator)


def _is_a_bare_table(lines: Sequence[str], rows: Sequence[Line], separator: str) -> bool:
    """Not so "Wu, Lin" on each line, nor "Red: Mia, Leo, Ava", nor a stray double space."""
    split = [[cell for cell in row if cell] for row in rows if len(row) > 1]
    if separator in "\t|":
        return True
    if len(split) < 2:
        return sum(map(is_a_heading, split[0][:WIDEST_HEADER])) > 1
    if sum(bool(LABEL.fullmatch(row[0])) for row in rows if row[1:]) * 2 > len(split):
        return False
    if separator == _GAP:
        return len(split) == len(rows) and not any(map(NUMBERING.match, lines))
    spaced = sum(f"{separator} " in line and '"' not in line for line in lines) * 2 > len(split)
    all_names = sum(all(map(name_in, row)) for row in split) * 2 > len(split)
    return not (spaced and all_names)


def _split(lines: Sequence[str], separator: str) -> list[list[str]]:
    try:
        return [row.cells for row in rows_of(lines, separator, strict=True)]
    except csv.Error:
        # A stray quote must not swallow the lines below it.
        unquoted = (line.replace('"', "") if line.count('"') % 2 else line for line in lines)
        return [cells_of(line, separator) for line in unquoted]


def _quoted(line: str, width: int) -> str:
    """Mends "Wu, Lin" written without quotes, which makes its row one cell too wide."""
    if '"' in line or line.count(",") != width or line.count(", ") != 1:
        return line
    return ",".join(f'"{cell}"' for cell in re.split(",(?! )", line))
