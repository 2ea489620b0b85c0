from contextlib import closing

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.screens import House
from tests.support.chromium import launch


@pytest.fixture(scope="package")
def playwright():
    """Not for the whole session, because no other event loop can run while it does."""
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    with closing(launch(playwright)) as chromium:
        yield chromium


@pytest.fixture
def house(browser, server):
    """Every test also shows that there is no console error and no request to another origin."""
    with closing(House(browser, server)) as opened:
        yield opened
        assert opened.complaints == []
        assert len(opened.origins) == 1
