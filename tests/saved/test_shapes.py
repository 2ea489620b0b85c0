"""No stored tag, field name or enum value changes, unless its snapshot's format does."""

import re
from enum import StrEnum
from typing import NamedTuple

import pytest
from msgspec import Struct, defstruct

from tests.saved.releases import RELEASES, declared_keys, kept_keys, read, stored_in
from tests.saved.shapes import FORMATS, STORED, breaks, found_in, shape_of

BARE = {
    "event": "events WHERE key NOT LIKE 'family/%'",
    "logged": "events WHERE key LIKE 'family/%'",
    "pairing": "snapshots WHERE key LIKE 'pairing/%'",
}
"""Where the types are that have no envelope to name them."""


@pytest.mark.parametrize("release", RELEASES, ids=lambda each: each.name)
def test_what_a_release_stored_is_read_as_it_is_or_has_a_newer_format(release):
    converted = {
        root for root, was in read(release / "formats.json").items() if FORMATS[root] > was
    }
    pinned = read(release / "shape.json")
    unconverted = {p: held for p, held in pinned.items() if p.partition(".")[0] not in converted}
    assert list(breaks(unconverted, shape_of(STORED))) == []


@pytest.mark.parametrize("release", RELEASES, ids=lambda each: each.name)
def test_a_saved_database_holds_every_tag_and_field_of_its_release(release):
    stored = stored_in(release, "SELECT body FROM snapshots")
    for root, rows in BARE.items():
        stored += [{root: each} for each in stored_in(release, f"SELECT body FROM {rows}")]
    stored += [{"family_file": read(each)} for each in release.glob("sqlite/family-file.json")]
    found = {path for each in stored for root in each for path, _ in found_in(root, each[root])}

    def names(paths):
        """Each tag, and each field with the one that it is in."""
        steps = [re.findall(r"<\w+>|\w+", path) for path in paths]
        return {tuple(each[at : at + 2]) for each in steps for at in range(len(each) - 1)}

    assert names(read(release / "shape.json")) - names(found) == set()


def test_every_key_that_a_release_kept_in_a_browser_is_still_known():
    assert kept_keys() - declared_keys() == set()


class Mood(StrEnum):
    GLAD = "glad"
    SAD = "sad"


class Asleep(Struct, tag=True):
    mood: Mood
    hours: int = 0


class Dozing(Asleep):
    pass


class Renamed(Struct, tag="Asleep"):
    mood: Mood
    naps: int = 0


class Fewer(Struct, tag="Asleep"):
    mood: StrEnum("Mood", ["glad"])
    hours: str = ""


class Demanding(Struct, tag="Asleep"):
    mood: Mood
    bed: str
    hours: int = 0
    dreams: int = 0


@pytest.mark.parametrize(
    ("changed", "complaints"),
    [
        (Asleep, []),
        (Renamed, ["it<Asleep>.hours no longer takes Int"]),
        (Fewer, ["it<Asleep>.mood no longer takes 'sad'", "it<Asleep>.hours no longer takes Int"]),
        (Demanding, ["it<Asleep>.bed is new, and has no default"]),
    ],
)
def test_a_change_that_would_lose_stored_data_is_named(changed, complaints):
    assert list(breaks(shape_of({"it": Asleep}), shape_of({"it": changed}))) == complaints


def test_a_renamed_tag_is_named():
    complaints = breaks(shape_of({"it": Asleep}), shape_of({"it": Dozing}))
    assert "it<Asleep> no longer takes Object" in complaints


def terse(default):
    return defstruct("Terse", [("hours", int, default)], omit_defaults=True)


@pytest.mark.parametrize(
    ("was", "now", "complaint"),
    [
        (dict[Mood, int], dict[StrEnum("Mood", ["glad"]), int], "it no longer takes key 'sad'"),
        (terse(0), terse(8), "it.hours no longer takes omitted 0"),
        (
            NamedTuple("Nap", [("start", int), ("end", int)]),
            NamedTuple("Nap", [("end", int), ("start", int)]),
            "it no longer takes [0] start Int, [1] end Int",
        ),
    ],
)
def test_a_changed_key_default_or_order_is_named(was, now, complaint):
    assert list(breaks(shape_of({"it": was}), shape_of({"it": now}))) == [complaint]
