from contextlib import closing

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.on_site import built_site, clocked_site, site
from tests.browser.screens import House
from tests.support.chromium import launch, thrifty_flags

__all__ = ["built_site", "clocked_site", "site"]


def pytest_configure(config):
    config.addinivalue_line("markers", "by_hand: the host taps its way from the home page")


@pytest.fixture(scope="package")
def playwright():
    """Not for the whole session, because no other event loop can run while it does."""
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    with closing(launch(playwright, *thrifty_flags())) as chromium:
        yield chromium


@pytest.fixture
def house(browser, server, request):
    """Every test also shows that there is no console error and no request to another origin."""
    by_hand = bool(request.node.get_closest_marker("by_hand"))
    with closing(House(browser, server, by_hand)) as opened:
        yield opened
        assert opened.complaints == []
        assert len(opened.origins) == 1
