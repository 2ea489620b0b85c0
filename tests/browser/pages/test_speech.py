"""Reading aloud. Headless Chromium has no voices, so these are stand-ins that note what is said."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages.voices import VOICES, hears
from tests.browser.players import card, face_up, open_potions, pass_until, work_out
from tests.browser.screens import NAMES
from tests.browser.whotz.with_bots import run_until

CLOUD = {"name": "Cloud", "lang": "en-US", "localService": False, "default": True}
LOCAL = {"name": "Local", "lang": "en-GB", "localService": True, "default": False}
SPANISH = {"name": "Lola", "lang": "es_ES", "localService": True, "default": False}


def with_voices(house, *voices):
    screen = house.device()
    screen.page.add_init_script(VOICES % json.dumps(voices))
    return screen


def test_nothing_is_read_until_asked_and_then_prompts_and_sums_in_a_local_voice(house):
    tablet = house.host("practice", NAMES[:2], with_voices(house, CLOUD, SPANISH, LOCAL))
    assert tablet.page.evaluate("said") == []
    tablet.tap("Read aloud")
    tablet.start()
    hears(tablet, "Mia, turn over a card")
    for place in (0, 1):
        card(tablet, place).tap()
    expect(tablet.page.locator(".addend")).to_have_count(2)
    first, second = face_up(tablet).values()
    label, number, _ = next(each for each in open_potions(tablet) if each[1] != first + second)
    tablet.tap(label)
    hears(tablet, f"{first} + {second} = {first + second}")
    hears(tablet, f"this potion needs {number}")
    assert {voice for voice, _ in tablet.page.evaluate("said")} == {"Local"}


@pytest.mark.parametrize("voices", [[], [CLOUD], [SPANISH]], ids=["none", "remote", "foreign"])
def test_without_a_local_voice_the_button_says_so_and_nothing_is_spoken(house, voices):
    tablet = house.host("practice", NAMES[:2], with_voices(house, *voices))
    tablet.tap("Read aloud")
    tablet.sees("This device has no voice for this language")
    tablet.start()
    assert tablet.page.evaluate("said") == []


def test_the_describers_bugs_and_total_are_never_spoken(house):
    tablet = house.host("whotz", NAMES[:4], with_voices(house, LOCAL))
    tablet.tap("Read aloud")
    tablet.start()
    tablet.tap("Show my bugs")
    pass_until(tablet, 2)
    work_out(tablet)
    hears(tablet, "Describe it without saying a number")
    assert not re.search(r"\d", str(tablet.page.evaluate("said")))


def test_play_does_not_wait_for_a_voice_that_never_finishes(house):
    tablet = house.host("practice", NAMES[:2], with_voices(house, LOCAL))
    tablet.page.evaluate("window.endless = true")
    tablet.tap("Read aloud")
    tablet.start()
    for place in (0, 1):
        card(tablet, place).tap()
    expect(tablet.button("End turn")).to_be_visible()
    hears(tablet, "Mia, tap a potion or turn one more")


def test_a_bots_english_clue_has_an_english_voice_on_a_spanish_device(house):
    tablet = house.host("whotz", screen=with_voices(house, LOCAL, SPANISH))
    tablet.tap("Read aloud")
    tablet.settings({"Typed": True})
    tablet.page.get_by_label("Language").select_option("es")
    tablet.tap("Jugar con un bot")
    tablet.tap("¡Vamos!")
    expect(tablet.page.locator(".turn")).to_be_visible()
    run_until(house, lambda state: state.phase.hand.clues)
    [clue] = house.state.phase.hand.clues
    hears(tablet, clue)
    said = tablet.page.evaluate("said")
    assert {voice for voice, text in said if clue in text} == {"Local"}
    assert {voice for voice, text in said if "describe para" in text} == {"Lola"}
    house.server.advance(120)
    expect(tablet.page.locator(".review q").first).to_have_attribute("lang", "en")
