"""A home with no server: one device, and the static site on a plain file server."""

import os
from contextlib import closing, contextmanager

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from numberplay.live.rooms.stored import room_key
from numberplay.rooms.snapshots import decode_room
from tests.browser.screens import House, Screen
from tests.support.chromium import TABLET, launch_options, thrifty_flags
from tests.support.static_site import (
    ADVANCE,
    HAND_CLOCK,
    STORED,
    FileServer,
    build_site,
    with_changed_worker,
)

STARTING_MS = 60_000
"""Python takes many seconds to start while other tests share the processor."""


class SiteScreen(Screen):
    """Its page's `goto` returns once Python is running. `arrive` does not wait for that."""

    def __init__(self, house, context):
        super().__init__(house, context)
        self.arrive, self.page.goto = self.page.goto, self._goto

    def _goto(self, url):
        self.arrive(url)
        await_python(self)


class SiteHouse(House):
    """It stands in for the server too, so a test that needs one device runs on either host."""

    def __init__(self, playwright, profile, files):
        self._playwright, self._profile, self.files = playwright, profile, files
        self.url, self.server, self._by_hand = files.url, self, True
        self.complaints, self.requested, self.contexts = [], [], []
        self.screen = None

    def device(self, size=TABLET, **options):
        """The one device, whose browser keeps its files on disk."""
        if not self.screen:
            context = self._playwright.chromium.launch_persistent_context(
                self._profile,
                viewport={"width": size[0], "height": size[1]},
                **launch_options(*thrifty_flags()),
                **{"has_touch": True, "reduced_motion": "reduce", **options},
            )
            context.set_default_timeout(20_000)
            self.contexts.append(context)
            self.screen = SiteScreen(self, context)
            context.pages[0].close()
        return self.screen

    def visit(self, query="", screen=None):
        screen = screen or self.device()
        screen.page.goto(self.url + query)
        return screen

    def go(self, query):
        self.screen.page.evaluate(
            "(url) => { history.pushState(null, '', url); dispatchEvent(new Event('popstate')) }",
            self.url + query,
        )

    def new_tab(self):
        self.screen = SiteScreen(self, self.screen.context)
        return self.screen

    def await_kept(self):
        self.screen.page.wait_for_function("() => navigator.serviceWorker.controller")

    def advance(self, seconds):
        self.screen.page.evaluate(ADVANCE, round(seconds * 1000))

    def stored(self, code):
        return decode_room(self.screen.page.evaluate(STORED, room_key(code)).encode())

    def close(self):
        """The browser. `device` opens it again."""
        super().close()
        self.contexts, self.screen = [], None


def await_python(screen):
    screen.page.locator("#app main").wait_for()
    expect(screen.page.locator(".site-loading")).to_have_count(0, timeout=STARTING_MS)


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """Built once for all of a run's processes."""
    base = tmp_path_factory.getbasetemp()
    site = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    with FileLock(site.with_suffix(".lock")):
        if not site.exists():
            build_site(site.with_suffix(".new")).rename(site)
    return site


@pytest.fixture(scope="session")
def clocked_site(built_site, tmp_path_factory):
    """The site with a clock that tests turn by hand."""
    return with_changed_worker(built_site, tmp_path_factory.mktemp("site") / "site", HAND_CLOCK)


@contextmanager
def watched(house):
    """Every test also shows that there is no console error, and no request outside the site."""
    with closing(house):
        yield house
    assert house.complaints == []
    assert [url for url in house.requested if not url.startswith((house.url, "blob:"))] == []
    assert house.files.strays == []


@pytest.fixture
def site(browser, playwright, clocked_site, tmp_path):
    with (
        closing(FileServer(clocked_site)) as files,
        watched(SiteHouse(playwright, tmp_path / "profile", files)) as house,
    ):
        yield house
