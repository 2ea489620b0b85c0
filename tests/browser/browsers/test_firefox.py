"""The main flows again, in Firefox and with a mouse."""

from contextlib import closing

import pytest
from playwright.sync_api import Locator

from tests.browser.rooms import test_whole_games as games
from tests.browser.screens import House
from tests.support.firefox import launch

pytestmark = pytest.mark.by_hand


@pytest.fixture(scope="module")
def browser(playwright):
    with closing(launch(playwright)) as firefox:
        yield firefox


@pytest.fixture(autouse=True)
def with_a_mouse(monkeypatch):
    """An unpatched Firefox cannot be told to emulate touch or media features."""
    device = House.device

    def plain_device(house, *size, **options):
        return device(house, *size, **{**options, "has_touch": None, "reduced_motion": None})

    monkeypatch.setattr(House, "device", plain_device)
    monkeypatch.setattr(Locator, "tap", Locator.click)


@pytest.mark.parametrize(
    "flow",
    [
        games.test_practice_across_devices,
        games.test_fast_on_one_screen_and_on_to_another_game,
        games.test_whotz_aloud_on_one_screen,
        games.test_whotz_typed_across_devices,
    ],
    ids=lambda flow: flow.__name__.removeprefix("test_"),
)
def test_in_firefox(house, flow):
    flow(house)
