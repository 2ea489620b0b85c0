"""Whotz in pictures, played by children who read nothing."""

import re
from math import prod

import pytest
from playwright.sync_api import expect

from numberplay.games.whotz.state import Describing, Finished, Ready, Reviewing
from tests.browser import players
from tests.browser.layout import well_made
from tests.browser.screens import NAMES
from tests.browser.whotz.counting import GREEN, Child
from tests.browser.whotz.keyboard import announces, enter, press, work_out
from tests.browser.whotz.with_bots import run_until
from tests.support.chromium import PHONE
from tests.support.waiting import eventually

HIDE_WORDS = r"""new MutationObserver(() => {
  const texts = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (/\p{L}/u.test(text.data) && !text.parentElement.matches("script, style")) text.data = "";
  }
}).observe(document, { subtree: true, childList: true, characterData: true })"""


@pytest.mark.parametrize("locale", ["en", "ru"])
def test_a_five_year_old_plays_a_bot_to_the_result_with_every_word_hidden(house, locale):
    phone = house.device(PHONE, locale=locale)
    phone.page.add_init_script(HIDE_WORDS)
    phone.page.goto(house.url)
    child = Child(phone)
    child.find(".door.garden").tap()
    house.code = phone.room_code
    child.find(f"footer {GREEN}").tap()
    child.find(".age-picker button", has_text=re.compile("^5$")).tap()
    for turn in range(4):
        child.find("button:has(.pointer)").tap()
        for card in range(4):
            child.sees_in_jar(2 * card)
            if turn % 2:
                tiles = child.count_dots()
                assert sum(tiles) <= 10
                child.key_in(sum(tiles))
                child.describe(tiles)
                expect(child.find(".clue-bubble[data-sent]")).to_be_visible()
                run_until(house, lambda state, card=card: len(state.sets) > card)
            else:
                run_until(house, lambda state: state.phase.hand.pictures)
                child.key_in(child.count_clue())
        child.sees_in_jar(8)
        assert not re.search(r"[^\W\d]", child.find("main").inner_text())
        child.find(f".review {GREEN}").tap()
    expect(child.find(".results")).to_be_visible()
    assert phone.page.locator("html").get_attribute("lang") == locale
    assert (isinstance(house.state.phase, Finished), house.state.teams[0].score) == (True, 32)


def test_a_child_is_asked_their_age_once_and_helped_after_each_miss(house):
    phone = house.device(PHONE)
    child = Child(phone)
    for again in False, True:
        phone.page.goto(house.url)
        phone.tap("Whotz", exact=False)
        house.code = phone.room_code
        for name in ["Play with a bot: Fox"] if again else ["Play with a bot", "6 years old"]:
            phone.tap(name)
        expect(child.find(".cover")).to_be_visible()
        assert (house.state.settings.age, house.state.settings.dots) == (6, True)
    run_until(house, lambda state: not isinstance(state.phase, Ready) and state.phase.hand.pictures)
    child.count_clue()
    well_made(phone)
    while not isinstance(house.state.phase, Reviewing):
        run_until(house, lambda state: state.phase.hand.pictures)
        caught = house.state.turn_score
        child.key_in(child.count_clue())
        child.sees_in_jar(caught + 2)
    phone.tap("Agreed!")
    phone.tap("Show my bugs")
    tiles = child.count_dots()
    for wrong, part in (11, "button"), (12, ".help-steps"), (13, ".help-answer"):
        child.key_in(wrong)
        expect(child.find(f".help-card {part}")).to_be_visible()
    expect(child.find(".help-answer")).to_have_text(str(sum(tiles)))
    well_made(phone)
    child.key_in(sum(tiles))
    phone.tap("Idea")
    expect(child.find(".next-picture")).to_be_visible()
    expect(phone.button("Send")).to_be_disabled()
    well_made(phone)


def test_two_people_hand_one_screen_to_and_fro_and_a_tiles_picture_is_turned_down(house):
    tablet = house.host("whotz", NAMES[:2])
    tablet.settings({"Pictures": True, "Topic": "Sums to 10", "Dots to count": True})
    tablet.tap("Play together")
    tablet.tap("Show my bugs")
    child = Child(tablet)
    while True:
        tiles = child.count_dots()
        child.key_in(sum(tiles))
        if barred := {*tiles} & {*child.tray()}:
            break
        tablet.tap("Pass")
        expect(child.find(".number-pad")).to_be_visible()
    child.build([min(barred)])
    expect(child.find(".turned-down .bug")).to_have_accessible_name(f"Bug {min(barred)}")
    child.describe(tiles)
    expect(child.find(".hand .bug")).to_have_count(0)
    child.key_in(child.count_clue())
    tablet.sees("Pass to Mia")
    assert isinstance(house.state.phase, Describing)
    well_made(tablet)
    tablet.tap("Show my bugs")
    child.sees_in_jar(2)


def test_pictures_are_built_and_guessed_by_keyboard_and_announced(house):
    screen = house.host("whotz", NAMES[:2])
    screen.settings({"Pictures": True, "Topic": "Sums to 10"})
    press(screen, "Play together")
    press(screen, "Show my bugs")
    child, tiles = Child(screen), work_out(screen)
    expect(screen.page.get_by_role("group", name="Pictures for your clue")).to_be_focused()
    names = [each.get_attribute("aria-label") for each in child.find(".picture-tray button").all()]
    chosen = [names[child.tray().index(value)] for value in child.think(tiles)]
    for at, name in enumerate(chosen):
        if at:
            screen.page.keyboard.press("+")
        press(screen, name)
        announces(screen, " plus ".join(chosen[: at + 1]))
    press(screen, "Send")
    expect(screen.page.get_by_role("group", name="Number pad")).to_be_focused()
    announces(screen, " plus ".join(chosen))
    enter(screen, sum(tiles))
    announces(screen, "Pass to Mia")
    press(screen, "Show my bugs")
    child.sees_in_jar(2)


def test_a_bot_that_joins_a_spanish_room_talks_in_pictures(house):
    screen = house.host("whotz", NAMES[:1], house.device(locale="es"))
    screen.page.get_by_role("button", name=re.compile("Añadir.* bot")).tap()
    screen.dialog.get_by_role("button", name="Fácil").tap()
    eventually(lambda: house.server.stored(house.code).setup.whotz.bot_pictures)


def test_the_fullest_tray_and_the_longest_clue_fit(house):
    screen = house.host("whotz", NAMES[:2])
    screen.settings({"Pictures": True, "×7": True, "Ages 9 and up": True, "for an idea": True})
    screen.tap("Play together")
    screen.tap("Show my bugs")
    child, held = Child(screen), players.tiles(screen)
    child.key_in(prod(held))
    assert (7 in held, len(child.tray())) == (True, 8)
    child.build([value for value in child.tray() if value not in held][:4])
    expect(child.find(".clue-bubble .picture")).to_have_count(4)
    well_made(screen)
