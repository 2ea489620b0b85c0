"""One family's device on the static site: a child's record, an own deck and a game left midway."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.browser.grown_ups import grown_ups, saved_file
from tests.browser.on_site import SiteHouse, watched
from tests.browser.players import brew, face_up
from tests.browser.static_site.playing import a_level_of_the_path, turn
from tests.saved.writing.browser import A_VOICE, make_our_deck
from tests.support.static_site import HAND_CLOCK, FileServer, with_changed_worker


def use_everything(site):
    """Returns the cards that are left face up."""
    screen = site.device()
    screen.page.add_init_script(A_VOICE)
    a_level_of_the_path(site)
    site.host("practice", ["Mia", "Алёна"])
    make_our_deck(screen)
    screen.start()
    brew(site, screen, "Mia")
    screen.sees("Алёна, turn over a card")
    turn(screen, place := min(site.state.table.cards))
    for name in ("Menu", "Read aloud"):
        screen.tap(name)
    expect(screen.button("Read aloud")).to_have_attribute("aria-pressed", "true")
    screen.tap("Close")
    return {place: face_up(screen)[place]}


def site_storage(built_site):
    """Its local storage and IndexedDB as Playwright writes them down, and what they mean."""
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        clocked = with_changed_worker(built_site, Path(folder, "site"), HAND_CLOCK)
        with (
            closing(FileServer(clocked)) as files,
            watched(SiteHouse(playwright, Path(folder, "profile"), files)) as site,
        ):
            shown = use_everything(site)
            grown_ups(site.screen)
            file = saved_file(site.screen).decode()
            [kept] = site.screen.context.storage_state(indexed_db=True)["origins"]
    del kept["origin"]
    return {"room": site.code, "face_up": [*shown.items()], "family_file": file, **kept}
