import gc
import os
from contextlib import ExitStack, closing

import pytest
from hypothesis import HealthCheck, settings

from tests.classroom.school import School
from tests.family.homes import Home
from tests.support.device import Party
from tests.support.postgres import postgres
from tests.support.server import RunningServer

__all__ = ["postgres"]
pytest_plugins = ["tests.support.selection"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """A worker often waits for a browser or a disk. With more, pages stay open for longer, and an
    open page keeps the processor busy."""
    return 2 * (os.cpu_count() or 1)


def pytest_configure():
    """Tests keep many small objects, and collecting as often as usual costs them a tenth."""
    gc.set_threshold(50_000)


def pytest_collection_finish():
    """What is loaded by now stays to the end, so the garbage collector need not look at it."""
    gc.freeze()


@pytest.fixture
def server(tmp_path):
    with RunningServer(tmp_path / "games.sqlite3") as running:
        yield running


@pytest.fixture
def party(server):
    with closing(Party(server)) as gathered:
        yield gathered


@pytest.fixture
def school(server):
    with closing(School(server)) as opened:
        yield opened


@pytest.fixture
def new_home(server):
    homes = []

    def make():
        homes.append(Home(server))
        return homes[-1]

    yield make
    for home in homes:
        home.close()


@pytest.fixture
def home(new_home):
    return new_home()


@pytest.fixture
def nodes(postgres):
    url = postgres.new_database()
    with ExitStack() as stack:
        yield [stack.enter_context(RunningServer(url)) for _ in range(2)]
