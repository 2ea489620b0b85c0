import gc
import os
from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings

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
    """A worker spends much of its time waiting for a browser, a server or a disk."""
    return 3 * (os.cpu_count() or 1)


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
