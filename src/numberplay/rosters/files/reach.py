"""How far a sheet reaches, judged before it is opened.

Calamine sets memory aside for all the space up to the last filled cell, however empty that is.
"""

import re

from numberplay.rosters.files.grid import check_extent

_XLSX_CELL = re.compile(rb'<(?:\w{1,9}:)?c r="([A-Z]{1,7})(\d{1,10})"[^<>]{0,200}(?<!/)>')
_ODS_PART = re.compile(rb"<table:(?:covered-)?table(-row|-cell|)(?=[\s/>])([^<>]*)")
_ODS_REPEATS = re.compile(rb'-repeated="(\d{1,18})')


def check_xlsx_reach(sheet: bytes) -> None:
    rows = columns = 0
    for cell in _XLSX_CELL.finditer(sheet):
        column = sum((letter - 64) * 26**place for place, letter in enumerate(cell[1][::-1]))
        rows, columns = max(rows, int(cell[2])), max(columns, column)
        check_extent(rows, rows * columns)


def check_ods_reach(content: bytes) -> None:
    row = column = columns = 0
    for part in _ODS_PART.finditer(content):
        repeats = int(found[1]) if (found := _ODS_REPEATS.search(part[2])) else 1
        if part[1] == b"-row":
            row, column = row + repeats, 0
        elif part[1] == b"-cell":
            column += repeats
            if b"value-type" in part[2]:
                columns = max(columns, column)
                check_extent(row, row * columns)
        else:
            row = columns = 0
