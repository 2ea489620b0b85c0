"""Print and play, printed to PDF by Chromium."""

import re
import subprocess
from collections import Counter

import pytest
from playwright.sync_api import expect

from numberplay.games.numerus.decks.deck_file import write_deck
from numberplay.games.numerus.decks.deck_maker import make_deck
from numberplay.games.numerus.decks.kit import ShippedDeck, shipped_deck
from tests.browser.axe import violations
from tests.browser.pages.printing import MEASURE, opened, pages_in
from tests.support.chromium import PHONE, PROJECTOR, TABLET

PAPERS = {"A4": (210, 297), "Letter": (216, 279)}
MARGIN_MM = 12

# Whatever sticks out of its page, and the pages' size in millimetres.


def numbers(page, kind):
    texts = page.locator(f'[data-kind="{kind}"] text').evaluate_all(
        "(all) => all.map((each) => (each.closest('[data-frost]') ? '-' : '') + each.textContent)"
    )
    return Counter(map(int, texts))


@pytest.mark.parametrize("language", ["en", "es", "ru"])
@pytest.mark.parametrize(("game", "pages"), [("numerus", 5), ("whotz", 3)])
def test_every_page_fits_one_sheet_of_either_paper(house, game, pages, language):
    page = house.device(PHONE, locale=language).page
    page.goto(f"{house.url}?print={game}")
    expect(page.locator(".print-page")).to_have_count(pages)
    page.emulate_media(media="print")
    page.evaluate("document.fonts.ready")
    for paper, (width, height) in PAPERS.items():
        for sticking_out, across, down in page.evaluate(MEASURE):
            assert sticking_out == 0
            assert across <= width - 2 * MARGIN_MM
            assert down <= height - 2 * MARGIN_MM
        assert pages_in(page.pdf(format=paper)) == pages


@pytest.mark.parametrize("paper", PAPERS)
def test_no_potion_is_cut_across_sheets(house, paper):
    """A potion is a dark card, so down its edge the paper shows three equal dark runs."""
    page = opened(house, "print", 5).page
    pdf = page.pdf(format=paper, print_background=True)
    for sheet in ("2", "3"):
        command = ["pdftoppm", "-gray", "-r", "25.4", "-f", sheet, "-l", sheet, "-"]
        image = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
        _, size, _, pixels = image.split(b"\n", 3)
        width = int(size.split()[0])
        column = bytes(b"#."[grey > 110] for grey in pixels[width // 2 - 25 :: width])
        heights_mm = [len(run) for run in re.findall(rb"#[#.]*?#(?=\.{3})", column) if len(run) > 9]
        assert heights_mm == pytest.approx([68] * 3, abs=4)


def test_every_shipped_deck_is_printed_card_for_card(house):
    page = opened(house, "print&deck=tens", 5).page
    expect(page.get_by_role("heading", name="Numerus potions: Tens").first).to_be_visible()
    for index, name in enumerate(ShippedDeck):
        page.get_by_label("Deck", exact=True).select_option(index=index)
        deck = shipped_deck(name)
        expect(page.get_by_role("heading", name=f"potions: {deck.name}").first).to_be_visible()
        assert numbers(page, "potion") == Counter(each.number for each in deck.potions)
        assert numbers(page, "ingredient") == Counter(each.value for each in deck.ingredients)


def test_a_deck_file_is_printed_and_a_bad_one_explained(house):
    screen = opened(house, "print", 5)
    deck = make_deck("<b>Oak</b>", 30, 40, 3)
    screen.upload("Open a deck file", b"name = [")
    screen.sees("cannot be read")
    assert "400" in house.complaints.pop()
    screen.upload("Open a deck file", write_deck(deck).encode())
    screen.sees("Numerus potions: <b>Oak</b>")
    assert numbers(screen.page, "potion") == Counter(each.number for each in deck.potions)


def test_whotz_has_the_tiles_and_cards_of_the_game_on_screen(house):
    screen = opened(house, "print=whotz", 3)
    assert numbers(screen.page, "tile") == dict.fromkeys(range(1, 13), 5)
    assert numbers(screen.page, "count") == dict.fromkeys(range(1, 7), 6)
    screen.page.get_by_label("Highest bug").select_option(label="20")
    expect(screen.button("Print 4 pages")).to_be_visible()
    assert numbers(screen.page, "tile") == dict.fromkeys(range(1, 21), 5)
    screen.page.get_by_label("Pieces to cut out").uncheck()
    expect(screen.button("Print 1 page")).to_be_visible()
    assert pages_in(screen.page.pdf(format="A4")) == 1


def test_the_page_is_accessible_and_never_wider_than_the_screen(house):
    screen = opened(house, "print", 5)
    for game in ("Numerus", "Whotz"):
        screen.page.get_by_role("radio", name=game).check()
        assert violations(screen.page) == []
        for size in (PHONE, TABLET, PROJECTOR):
            screen.resize(size)
            assert screen.page.evaluate("document.documentElement.scrollWidth") == size[0]
