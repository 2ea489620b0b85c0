import pytest

from tests.family.homes import Home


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
