from contextlib import closing

import pytest

from numberplay.cli.databases import database_place, open_store


@pytest.fixture
def store(tmp_path):
    with closing(open_store(database_place(str(tmp_path / "live.db")))) as opened:
        yield opened
