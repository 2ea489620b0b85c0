"""What each release stored. `python -m tests.saved.writing` writes a folder once, and for good."""

import json
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import msgspec

from tests.support.postgres import programs

SAVED, CLIENT = Path(__file__).parent, Path(__file__).parents[2] / "client"
RELEASES = sorted(SAVED.glob("release-*"))


def read(path):
    return json.loads(path.read_bytes())


def having(name):
    """The releases that have this file."""
    return [each for each in RELEASES if (each / name).exists()]


def kept_keys():
    """In local storage, by any release, served or on the site."""
    served = {key for file in SAVED.glob("release-*/browser*.json") for key in read(file)}
    sites = [read(file)["localStorage"] for file in SAVED.glob("release-*/site.json")]
    return served | {each["name"] for kept in sites for each in kept}


def declared_keys():
    """Those that today's client knows."""
    folders = [each for each in CLIENT.glob("*/") if each.name != "node_modules"]
    sources = " ".join(path.read_text("utf-8") for each in folders for path in each.rglob("*.ts*"))
    declared = " ".join(re.findall(r"interface Memory {[^}]*", sources))
    return {f"numberplay.{name}" for name in re.findall(r"^ *(\w+):", declared, re.MULTILINE)}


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


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def snapshot(server, key):
    return json.loads(server.run(server.store.load(key)).snapshot)
