"""Writes what today's code stores into a new folder: `python -m tests.saved.writing release-5`."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec
from msgspec.structs import replace

from numberplay.games.numerus.decks.deck_file import write_deck
from numberplay.live.rooms.stored import room_key
from numberplay.rooms.codes import new_code
from numberplay.rooms.snapshots import encode_room
from numberplay.storage.store import Saved
from tests.saved.releases import declared_keys, kept_keys
from tests.saved.shapes import FORMATS, STORED, shape_of
from tests.saved.writing.browser import browser_storage
from tests.saved.writing.family import DECKS, write_family
from tests.saved.writing.rooms import made_up_rooms, rare_rooms, telling_rooms
from tests.saved.writing.school import write_class, write_shop_class
from tests.saved.writing.site import site_storage
from tests.support import server as support
from tests.support.postgres import Postgres, programs
from tests.support.static_site import build_site


def write_json(path, value):
    """A key a line, so that it can be read and searched."""
    rows = (f"{json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in value.items())
    path.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


def fill(server, rooms, folder):
    random = Random(2)
    codes = dict.fromkeys(new_code(random, attempt=0) for _ in range(2 * len(rooms)))
    for code, (room, records) in zip(codes, rooms, strict=False):
        saved = Saved(1, encode_room(replace(room, code=code)))
        events = [msgspec.json.encode(each) for each in records]
        server.run(server.store.save(room_key(code), saved, events))
    teacher, reports = write_class(server)
    write_shop_class(server)
    family, file = write_family(server)
    folder.mkdir(parents=True)
    write_json(folder / "family.json", family)
    (folder / "family-file.json").write_bytes(file)
    write_json(folder / "teacher.json", teacher)
    for name, content in reports.items():
        (folder / name).write_bytes(content)
    return teacher, family


def forget_path(database):
    """The file notes where it lies, which is the writer's own business."""
    with closing(sqlite3.connect(database, isolation_level=None)) as db:
        db.executescript("DELETE FROM upkeep WHERE name = 'path'; VACUUM")


def write_release(folder):
    shape = shape_of(STORED)
    folder.mkdir()  # A released folder is never written again.
    write_json(folder / "formats.json", FORMATS)
    write_json(folder / "shape.json", {path: sorted(held) for path, held in shape.items()})
    for deck in DECKS:
        (folder / f"{deck.name}.toml").write_text(write_deck(deck), encoding="utf-8")
    rooms = [*rare_rooms(), *made_up_rooms(), *telling_rooms(shape)]
    with support.RunningServer(folder / "games.sqlite3") as server:
        for name, kept in browser_storage(server, *fill(server, rooms, folder / "sqlite")).items():
            write_json(folder / name, kept)
    with TemporaryDirectory() as built:
        write_json(folder / "site.json", site_storage(build_site(Path(built))))
    assert not (unused := declared_keys() - kept_keys()), f"No sample holds {unused}"
    forget_path(folder / "games.sqlite3")
    with Postgres() as postgres:
        url = postgres.new_database()
        with support.RunningServer(url) as server:
            fill(server, rooms, folder / "postgres")
            # While it runs, so that the dump holds a node that is dead when it is opened.
            dump = [programs() / "pg_dump", "--no-owner", "--format=custom", url]
            subprocess.run([*dump, "--file", folder / "games.pgdump"], check=True)


if __name__ == "__main__":
    write_release(Path(__file__).parent.parent / sys.argv[1])
