"""Opening XLSX, XLS and ODS files, and zips of CSV files."""

import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import islice
from pathlib import PurePosixPath

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from numberplay.engine.refusals import Refused
from numberplay.rosters.files.grid import Line, check_extent, tidy_rows
from numberplay.rosters.files.reach import check_ods_reach, check_xlsx_reach
from numberplay.rosters.files.text import rows_in_text
from numberplay.rosters.layout.headings import senses_of
from numberplay.rosters.layout.roles import with_roles
from numberplay.rosters.roster import LARGEST_UNPACKED, LONGEST_CELL, MB, RosterFault

ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
MOST_SHEETS = 50
_ROLES = re.compile("role|enrol|membership", re.IGNORECASE)
_PEOPLE = re.compile("(student|pupil|user|person)s?|people")
# A locked XLSX is a stream of this name. A locked XLS has FILEPASS after its first record.
_LOCKED = re.compile(
    "EncryptedPackage".encode("utf-16-le") + rb"|(?s:\x09\x08\x10\0.{16}(?:\x86\0\0\0)?\x2f\0)"
)


def sheets_in(file: bytes) -> list[tuple[str, Sequence[Line]]]:
    """The title and rows of each sheet in sight."""
    if file.startswith(ZIP):
        members = _unpacked(file)
        if not any(name.startswith("xl/") or name == "content.xml" for name in members):
            return _zipped_texts(members)
        if not members.get("mimetype", b"spreadsheet").count(b"spreadsheet"):
            raise Refused(RosterFault.ROSTER_NOT_A_LIST)
        for name, member in members.items():
            if name.startswith("xl/worksheets/"):
                check_xlsx_reach(member)
        check_ods_reach(members.get("content.xml", b""))
        if b"encryption-data" in members.get("META-INF/manifest.xml", b""):
            raise Refused(RosterFault.ROSTER_LOCKED)
    elif _LOCKED.search(file):
        raise Refused(RosterFault.ROSTER_LOCKED)
    elif "WordDocument".encode("utf-16-le") in file:
        raise Refused(RosterFault.ROSTER_NOT_A_LIST)
    sheets = list(islice(_visible_sheets(file), MOST_SHEETS))
    check_extent(sum(len(rows) for _, rows in sheets), 0)
    tidied = [(title, tidy_rows(rows)) for title, rows in sheets]
    roles = [rows for title, rows in tidied if _ROLES.search(title)]
    return [(title, with_roles(rows, roles) if roles else rows) for title, rows in tidied]


def _unpacked(file: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(BytesIO(file)) as archive:
            listed = archive.infolist()
            if sum(member.file_size for member in listed) > LARGEST_UNPACKED:
                raise Refused(RosterFault.ROSTER_UNPACKS_TOO_LARGE, most=LARGEST_UNPACKED // MB)
            if any(member.flag_bits & 1 for member in listed):
                raise Refused(RosterFault.ROSTER_LOCKED)
            members = {}
            for member in listed:
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise Refused(RosterFault.ROSTER_DAMAGED)
                # No further than its stated size: a member that lies about it fails its checksum.
                with archive.open(member) as stream:
                    members[member.filename] = stream.read(member.file_size + 1)
            return members
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError):
        raise Refused(RosterFault.ROSTER_DAMAGED) from None


def _zipped_texts(members: dict[str, bytes]) -> list[tuple[str, Sequence[Line]]]:
    """OneRoster and School Data Sync hand out a zip in which one file lists the people."""
    paths = (path for path in map(PurePosixPath, members) if path.suffix.lower() == ".csv")
    files = {path.stem: members.get(str(path), b"") for path in paths if path.name[0] != "."}
    people = sorted(title for title in files if _PEOPLE.fullmatch(title.lower()))[:1] or [*files]
    if not people:
        raise Refused(RosterFault.ROSTER_NOT_A_LIST)
    roles = [file for title, file in files.items() if _ROLES.search(title)]
    sheets = [(title, rows_in_text(files[title])) for title in people[:MOST_SHEETS]]
    check_extent(sum(len(rows) for _, rows in sheets), 0)
    # A file of students needs no roles, and its enrolments may be too many to read.
    others = [] if "pupil" in senses_of(people[0]) else roles
    return [(title, with_roles(rows, map(rows_in_text, others))) for title, rows in sheets]


def _visible_sheets(file: bytes) -> Iterator[tuple[str, list[list[str]]]]:
    book, cells = CalamineWorkbook.from_filelike(BytesIO(file)), 0
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name)
            last_row, last_column = sheet.end or (0, 0)
            cells += (last_row + 1) * (last_column + 1)
            check_extent(last_row + 1, cells)
            rows = sheet.to_python(skip_empty_area=False)
            yield about.name, [[_text(cell) for cell in row] for row in rows]


def _text(value: object) -> str:
    whole = isinstance(value, float) and value.is_integer()
    return (f"{value:.0f}" if whole else str(value))[:LONGEST_CELL]
