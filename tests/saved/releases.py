"""What each release stored. `python -m tests.saved.writing` writes a folder once, and for good."""

import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from tests.support.postgres import programs

RELEASES = sorted(Path(__file__).parent.glob("release-*"))


def read(path):
    return json.loads(path.read_bytes())


def sqlite_copy(release, folder):
    return Path(shutil.copy(release / "games.sqlite3", folder))


def postgres_copy(release, postgres):
    url = postgres.new_database()
    restore = [programs() / "pg_restore", "--no-owner", "--exit-on-error", "--dbname", url]
    subprocess.run([*restore, release / "games.pgdump"], check=True)
    return url


def stored_in(release, query):
    """The JSON in one column of the release's SQLite file."""
    address = f"{(release / 'games.sqlite3').as_uri()}?immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as db:
        return [json.loads(body) for (body,) in db.execute(query)]


def holds(whole, part):
    """Whether everything in the part is in the whole, which may have gained fields since."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part
