"""A server on a copy of what a release stored, in each kind of store."""

import pytest

from tests.saved.releases import postgres_copy, sqlite_copy
from tests.support import server as support

WHILE_WRITTEN_MS = 3 * 86_400_000 + 600_000


@pytest.fixture(params=["sqlite", "postgres"])
def store_kind(request):
    return request.param


@pytest.fixture
def server(release, store_kind, request, tmp_path):
    if store_kind == "postgres":
        database = postgres_copy(release, request.getfixturevalue("postgres"))
    else:
        database = sqlite_copy(release, tmp_path)
    with support.RunningServer(database) as running:
        running.clock.ms += WHILE_WRITTEN_MS
        yield running
