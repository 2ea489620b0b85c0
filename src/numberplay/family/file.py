"""The one file that a family is saved to and opened from."""

import json
import re
import unicodedata
import zlib
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from numberplay.engine.bad_json import BAD_JSON
from numberplay.engine.refusals import Refused
from numberplay.engine.text_files import text_of
from numberplay.family.children import take_in
from numberplay.family.household import MOST_CHILDREN, HomeChild, Household
from numberplay.family.keys import log_key
from numberplay.family.kits import with_kits
from numberplay.family.refusals import FamilyReason
from numberplay.rooms.catalogue import GameKit
from numberplay.rooms.learner import UtcOffset

FILE_FORMAT = 1
LARGEST_FILE = 4_000_000
_MARK = "numberplay_family"
_CHECK = "checksum"
_LOCAL = ("logs", "visits")
"""They mean something only in the store that they came from."""


class FamilyFile(Struct, frozen=True):
    numberplay_family: int
    children: tuple[HomeChild, ...]
    kits: tuple[GameKit, ...] = ()
    utc_offset_min: UtcOffset = 0


class _Mark(Struct):
    numberplay_family: int
    checksum: Any = None


def write_file(household: Household) -> bytes:
    """It holds no key, so it opens nothing on the server that it came from."""
    file = FamilyFile(FILE_FORMAT, household.children, household.kits, household.utc_offset_min)
    plain = msgspec.to_builtins(file)
    for child in plain["children"]:
        for field in _LOCAL:
            del child[field]
    return (
        msgspec.json.encode({**plain, _CHECK: _checksum(json.dumps(plain, ensure_ascii=False))})
        + b"\n"
    )


def _checksum(file: str) -> int:
    """Of what the JSON says, however an editor has laid it out. It finds accidents, not lies."""
    plain: dict[str, Any] = json.loads(unicodedata.normalize("NFC", file), parse_int=float)
    plain.pop(_CHECK, None)
    return zlib.crc32(json.dumps(plain, sort_keys=True).encode())


def read_file(file: bytes) -> FamilyFile:
    """Raises Refused with the cause."""
    if len(file) > LARGEST_FILE:
        raise Refused(FamilyReason.FAMILY_FILE_TOO_LARGE, most=LARGEST_FILE // 1_000_000)
    text = _text(file)
    if f'"{_MARK}"' not in text:
        raise Refused(FamilyReason.FAMILY_FILE_FOREIGN)
    try:
        mark = msgspec.json.decode(text, type=_Mark)
        if mark.numberplay_family > FILE_FORMAT:
            raise Refused(FamilyReason.FAMILY_FILE_NEWER)
        read = msgspec.json.decode(text, type=FamilyFile)
        intact = mark.checksum == _checksum(text)
    except (*BAD_JSON, ValueError) as error:
        place = re.search(r"at `\$\.([^`]*)`$", str(error))
        raise _damaged(place[1] if place else "JSON") from error
    checked = _checked(read)
    if not intact:
        raise _damaged(_CHECK)
    return checked


def _text(file: bytes) -> str:
    """We write UTF-8, but an editor may have saved it again."""
    try:
        text = file.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = ""
    if not text or "\0" in text:
        text = text_of(file) or ""
    return text.lstrip("\ufeff").rstrip().rstrip("\x1a")


def _checked(read: FamilyFile) -> FamilyFile:
    ids = {child.id for child in read.children}
    if read.numberplay_family < 1:
        raise _damaged(_MARK)
    if len(ids) < len(read.children) or len(ids) > MOST_CHILDREN:
        raise _damaged("children")
    children, place = [], "kits"
    try:
        kits = tuple(kit.checked() for kit in read.kits)
        for index, child in enumerate(read.children):
            place = f"children[{index}]"
            children.append(_checked_child(child))
    except Refused as refused:
        raise _damaged(place) from refused
    return replace(read, children=tuple(children), kits=kits)


def _checked_child(child: HomeChild) -> HomeChild:
    if chosen := child.chosen:
        chosen.setup.check()
        if chosen.kit:
            chosen.kit.checked()
    return child.checked()


def _damaged(place: str) -> Refused:
    return Refused(FamilyReason.FAMILY_FILE_DAMAGED, place=place[:80])


def open_into(household: Household, family: str, file: FamilyFile) -> Household:
    """Nobody who is here is lost, and neither is anything played since the file was saved."""
    if not household.children:
        household = replace(household, utc_offset_min=file.utc_offset_min)
    for child in file.children:
        household = take_in(household, replace(child, logs=(log_key(family, child.id),), visits=()))
    return with_kits(household, file.kits)
