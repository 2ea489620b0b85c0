"""Everything for one device, on the static site, after its file server has stopped."""

import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect

from numberplay.games.numerus.decks.deck_file import read_deck, write_deck
from numberplay.games.numerus.decks.deck_maker import make_deck
from tests.browser.classroom import test_board as board
from tests.browser.on_site import SiteHouse, watched
from tests.browser.pages import test_print as printing
from tests.browser.players import open_potions
from tests.browser.rooms import test_whole_games as games
from tests.browser.screens import NAMES
from tests.browser.shop import test_shop as shop
from tests.browser.static_site.playing import a_level_of_the_path
from tests.browser.whotz import test_whotz_bots as typed
from tests.browser.whotz import test_whotz_pictures as pictures
from tests.support.chromium import TABLET
from tests.support.static_site import FileServer


@pytest.fixture(scope="module")
def visited(playwright, clocked_site, tmp_path_factory):
    """A browser that has only seen the home page, and was closed. So was the file server."""
    profile = tmp_path_factory.mktemp("profile")
    with (
        closing(FileServer(clocked_site)) as files,
        watched(SiteHouse(playwright, profile, files)) as site,
    ):
        site.visit()
        site.await_kept()
    return profile, files


@pytest.fixture
def site(browser, playwright, visited, tmp_path):
    profile, files = visited
    copy = shutil.copytree(profile, tmp_path / "profile", symlinks=True)
    with watched(SiteHouse(playwright, copy, files)) as reopened:
        yield reopened


def whotz_in_pictures(site):
    pictures.test_a_five_year_old_plays_a_bot_to_the_result_with_every_word_hidden(site, "ru")


def whotz_typed(site):
    typed.test_a_reader_alone_guesses_a_bots_clue_and_finishes_an_idea(site)
    site.screen.tap("Agreed!")
    site.screen.end_game()


def a_starter_on_the_projector(site):
    board.test_page_down_alone_runs_a_whole_starter_that_fits_the_board(site, TABLET, "en")


FLOWS = {
    "the path": a_level_of_the_path,
    "the projector": a_starter_on_the_projector,
    "practice": games.test_practice_on_one_screen_and_play_again,
    "fast": games.test_fast_on_one_screen_and_on_to_another_game,
    "Whotz aloud": games.test_whotz_aloud_on_one_screen,
    "Whotz in pictures": whotz_in_pictures,
    "Whotz typed": whotz_typed,
    "shop": shop.test_a_newcomer_is_asked_their_age_once_gets_help_and_fills_the_cauldron,
}


@pytest.mark.parametrize("flow", FLOWS)
def test_it_is_played_to_its_result(site, flow):
    FLOWS[flow](site)


def test_own_decks_and_facts_are_read_saved_and_printed(site):
    deck = make_deck("Колода Алёны", 14, 16, 3)
    screen = site.host("practice", NAMES[:2])
    screen.tap("More")
    screen.tap("Your own decks", exact=False)
    screen.upload("Upload", write_deck(deck).encode("utf-16"))
    expect(screen.button("Forget this deck")).to_be_visible()
    with screen.page.expect_download() as download:
        screen.tap("Save as a file")
    assert download.value.suggested_filename == f"{deck.name}.toml"
    assert read_deck(download.value.path().read_bytes()) == deck
    screen.page.go_back()
    screen.page.go_back()
    screen.start()
    assert {number for _, number, _ in open_potions(screen)} <= {14, 15, 16}

    site.go("")
    screen.tap("Whotz", exact=False)
    screen.tap("More")
    screen.tap("Our family’s facts")
    facts = "fact;number\nкошки у нашей бабушки в деревне;3\nокна в нашем большом доме;12"
    screen.upload("Add from a CSV file", facts.encode("cp1251"))
    screen.sees("кошки у нашей бабушки")

    site.go("?print&deck=tens")
    screen.sees("Numerus potions: Tens")
    assert printing.numbers(screen.page, "potion")
