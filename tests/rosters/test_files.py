"""Workbooks, limits and files that are no class list."""

import random
import struct
from itertools import product
from string import ascii_lowercase

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from numberplay.engine.refusals import Refused
from numberplay.rooms.players import checked_name
from numberplay.rosters import reader
from numberplay.rosters.roster import (
    LARGEST_ROSTER,
    LARGEST_UNPACKED,
    MOST_CELLS,
    MOST_NAMES,
    MOST_ROWS,
    RosterFault,
)
from tests.rosters.exports import EXPORTS
from tests.rosters.lists import names, ods, ods_row, read, refusal, xls, xlsx, xlsx_cell, zipped

OAK = [["First name", "Surname"], ["Ada", "Okafor"], ["Max", "Page"]]
ELM = [["Name"], ["Zoë Hart"]]


@pytest.mark.parametrize("workbook", [xlsx, xls, ods])
def test_the_first_sheet_of_children_is_read_and_the_others_offered(workbook):
    file = workbook(
        {"Cover": [["Autumn term"]], "Staff": [["Name"], ["Irene Holt"]], "Oak": OAK, "Elm": ELM}
    )
    roster = read(file)
    assert (roster.names, roster.sheet) == (("Ada", "Max"), 3)
    assert [each.title for each in roster.sheets] == ["Staff", "Oak", "Elm"]
    assert names(file, sheet=4) == "Zoë"
    assert refusal(file, sheet=1) == refusal(file, sheet=9) == "no_such_sheet"


def test_a_hidden_sheet_is_not_read():
    assert names(xlsx({"Old": ELM, "Oak": OAK}, hidden=["Old"])) == "Ada, Max"


def test_excel_2003_xml():
    cell = '<Cell ss:Index="{}"><Data ss:Type="String">{}</Data></Cell>'.format
    header = f"<Row>{cell(1, 'Notes')}{cell(2, 'Forename')}</Row>"
    assert names(f"<Workbook>{header}<Row>{cell(2, 'Zo&#235;')}</Row></Workbook>") == "Zoë"


def test_a_zip_of_csv_files():
    files = {"orgs.csv": "name\nElm Road", "set/users.csv": "givenName,role\nAda,student"}
    assert names(zipped(files)) == "Ada"


def test_a_zip_of_classes_offers_each_as_a_sheet():
    roster = read(zipped({"Oak.csv": "Ada", "Elm.csv": "Max", "__MACOSX/._Oak.csv": "\0\5"}))
    assert (roster.names, [each.title for each in roster.sheets]) == (("Ada",), ["Oak", "Elm"])


def test_a_web_page_is_read_as_a_browser_shows_it():
    page = """<script>row = "<tr><td>Ruth"</script><!-- <tr><td>Pat</td></tr> -->
        <tr><th title="a > b">Name<tr><td>Zo&euml;<br>Hart<tr><td><a href=#>Max</a></table>"""
    assert names(page) == "Zoë, Max"


def test_empty_space_does_not_count_as_size():
    assert names(ods({"Oak": [*OAK, ods_row([""], down=1_048_000, across=1024)]})) == "Ada, Max"
    sheet = '<dimension ref="A1:XFD1048576"/>' + cells(xlsx_cell("A1", "Ada"))
    assert names(xlsx({"Oak": sheet})) == "Ada"


def test_a_long_text_is_read_outside_the_servers_process(monkeypatch):
    monkeypatch.delattr(reader, "sift")
    rows = "".join(f"{name},{'x' * reader.LARGEST_READ_IN_PLACE}\n" for name in ("Wu Lin", "Ёж Ян"))
    assert names(f"Name,Notes\n{rows}", surname_first=True) == "Lin, Ян"
    with pytest.raises(Refused) as caught:
        read(f"Name,Notes\n{rows}", column=7)
    assert caught.value.details == {"column": 7}


def understated(packed):
    """The zip, with its last member listed as 10 bytes long."""
    at = packed.rindex(b"PK\x01\x02") + 24
    return packed[:at] + struct.pack("<I", 10) + packed[at + 4 :]


def far_cell_xls():
    near, far = (struct.pack("<4H", 0xFD, 10, *place) for place in [(2, 1), (65535, 255)])
    return xls({"Oak": OAK}).replace(near, far)


def cells(row):
    return f"<sheetData><row>{row}</row></sheetData>"


BAD_FILES = {
    "too_large": [lambda: b"Ada\n" * (LARGEST_ROSTER // 4 + 1)],
    "unpacks_too_large": [lambda: xlsx({"Oak": " " * LARGEST_UNPACKED})],
    "too_many_cells": [
        lambda: b"Ada\n" * (MOST_ROWS + 1),
        lambda: b"Name" + b"," * (MOST_CELLS + 1),
        lambda: b"<tr>" + b"<td colspan=300>" * 1000,
        lambda: xlsx({"Oak": cells(xlsx_cell("A1", "Ada") + xlsx_cell("XFD1048576", "x"))}),
        lambda: xlsx(
            {"Oak": cells('<c t="s"><v>0</v></c>' * 9000)}, strings=f"<si><t>{'a' * 10**6}</t></si>"
        ),
        lambda: ods({"Oak": [ods_row(["Ada"], down=1_000_000, across=16_000)]}),
        lambda: ods({"Oak": [ods_row(["Ada"], down=5000, across=100)]}),
        far_cell_xls,
    ],
    "too_many_names": [
        lambda: "\n".join(f"Ada {''.join(end)}" for end in product(ascii_lowercase, repeat=2)),
        lambda: "Ada\n" * (MOST_NAMES + 1),
    ],
    "damaged": [
        lambda: xlsx({"Oak": OAK})[:-40],
        lambda: xls({"Oak": OAK})[:700],
        lambda: understated(zipped({"xl/workbook.xml": " " * 2 * LARGEST_UNPACKED})),
    ],
    "locked": [lambda: xls({"Oak": OAK}).replace(b"\xe1\0\2\0\xb0\4", b"\x2f\0\2\0\1\0")],
    "not_a_list": [
        lambda: b"%PDF-1.7\nAda",
        lambda: b"{\\rtf1 Ada}",
        lambda: random.Random(1).randbytes(5000),
        lambda: zipped({"word/document.xml": "Ada"}),
    ],
}


@pytest.mark.parametrize(
    ("cause", "make"), [(cause, make) for cause, makers in BAD_FILES.items() for make in makers]
)
def test_a_bad_file_is_refused_with_its_cause(cause, make):
    assert refusal(make()) == cause


def check_read_or_refused(file, **wishes):
    try:
        roster = read(file, **wishes)
    except Refused as refused:
        reason = refused.reason
    else:
        assert bool(roster.names or roster.left_out) != bool(roster.columns)
        assert tuple(map(checked_name, roster.names)) == roster.names
        assert len({name.casefold() for name in roster.names}) == len(roster.names)
        return
    assert isinstance(reason, RosterFault)


PIECES = [
    "Name",
    "Surname",
    "First name",
    "Known as",
    "Role",
    "Ada",
    "Mrs",
    "de",
    "Ильич",
    "K",
    "7",
]
PIECES += [*'\n\n\n,,;\t|"()  .-:', "\u0301", "\u200d", "İ", "ß", "<tr>", "<td>", "<![", " and "]


@settings(max_examples=300)
@example("ß\u0301", None, None)
@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join),
    st.sampled_from([None, None, 1, 2, 9]),
    st.sampled_from([None, True, False]),
)
def test_any_text_is_read_or_refused(text, column, surname_first):
    check_read_or_refused(text.encode(), column=column, surname_first=surname_first)


@pytest.mark.slow
def test_spoilt_files_are_read_or_refused():
    chance = random.Random(5)
    texts = [text.encode(encoding) for text in EXPORTS.values() for encoding in ("utf-8", "utf-16")]
    for file in texts * 8 + [each({"Oak": OAK}) for each in (xlsx, xls, ods)] * 12:
        spoilt = bytearray(file)
        for _ in range(chance.randint(1, 8)):
            spoilt[chance.randrange(len(file))] = chance.randrange(256)
        check_read_or_refused(bytes(spoilt))
