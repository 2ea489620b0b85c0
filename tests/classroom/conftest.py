from contextlib import closing

import pytest

from tests.classroom.school import School


@pytest.fixture
def school(server):
    with closing(School(server)) as opened:
        yield opened
