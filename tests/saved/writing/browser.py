"""One family's device, on which everything that a browser keeps has been used."""

import json
from contextlib import closing

from playwright.sync_api import expect, sync_playwright

from numberplay.web.limits.limiter import Limiter
from tests.browser.classroom.board import press
from tests.browser.grown_ups import grown_ups
from tests.browser.players import brew
from tests.browser.screens import House, guard_with
from tests.support.chromium import launch

OPERATOR_KEY = "three purple newts"
A_VOICE = """
speechSynthesis.getVoices = () => [{name: "Plain", lang: "en-GB", localService: true}];
speechSynthesis.speak = () => {};
window.SpeechSynthesisUtterance = class {};
"""


def make_our_deck(screen):
    screen.tap("More")
    screen.tap("Your own decks", exact=False)
    screen.tap("Make a deck")
    screen.page.get_by_label("Name").fill("Our deck")
    screen.tap("Use this deck")
    expect(screen.button("Forget this deck")).to_be_visible()
    screen.choose({})
    screen.choose({})


def use_everything(house, screen, class_key):
    page = screen.page
    guard_with(house, Limiter(key=OPERATOR_KEY))
    page.add_init_script(A_VOICE)
    page.goto(f"{house.url}?teach")
    page.get_by_label("Teacher’s key").fill(class_key)
    screen.tap("Open")
    expect(screen.prompt).to_have_text("Owls")
    page.goto(house.url)
    screen.tap("Whotz", exact=False)
    page.get_by_label("Server key").fill(OPERATOR_KEY)
    screen.tap("Unlock")
    expect(page.locator(".lobby")).to_be_visible()

    house.host("whotz", ["Mia", "Алёна"], screen)
    screen.tap("More")
    screen.tap("Our family’s facts")
    screen.upload("Add from a CSV file", "fact,number\nGran’s age,71\nour cats,3".encode())
    screen.sees("our cats")
    page.reload()
    screen.settings({"Turns for each team": "1", "Most bugs at once": "1"})
    screen.tap("Play together")
    screen.tap("Show my bugs")
    for caught in "12":
        screen.tap("Got it!")
        expect(page.locator(".supplies b")).to_have_text(caught)
    house.server.advance(60)
    screen.tap("Agreed!")
    screen.sees("score to beat")

    house.host("practice", ["Mia", "Алёна"], screen)
    page.locator(".learn").tap()
    page.reload()
    make_our_deck(screen)
    screen.start()
    brew(house, screen, "Mia")
    screen.sees("Алёна, turn over a card")
    page.goto(f"{house.url}?board")
    expect(page.locator("main.projected")).to_be_visible()
    page.get_by_role("radio", name="Two halves").check()
    page.locator("h1").click()
    for done, step in (0, "asked"), (0, "revealed"), (1, "asked"):
        press(page, "PageDown", done, step)
    page.goto(house.url)
    screen.tap("Music")
    screen.tap("Sound")
    screen.tap("Read aloud")
    for language in ("es", "en"):
        page.locator("select").select_option(language)
        expect(page.locator("html")).to_have_attribute("lang", language)


def lend(house, screen, class_code, borrowers_key):
    """To another family, whose child opens their class's page on it."""
    grown_ups(screen)
    screen.tap("Find my family")
    screen.page.get_by_label("Your key, or a pairing code").fill(borrowers_key)
    screen.tap("We are only borrowing this device")
    expect(screen.page.get_by_role("heading", name="Ines")).to_be_visible()
    screen.page.goto(f"{house.url}?class={class_code}")
    screen.page.wait_for_function("() => localStorage['numberplay.lastClass']")


def local_storage(screen):
    return json.loads(screen.page.evaluate("JSON.stringify(localStorage)"))


def browser_storage(server, teacher, family):
    """By file name: as its family left it, and while it is lent."""
    with (
        sync_playwright() as playwright,
        closing(launch(playwright)) as chromium,
        closing(House(chromium, server)) as house,
    ):
        screen = house.device()
        use_everything(house, screen, teacher["key"])
        own = local_storage(screen)
        lend(house, screen, teacher["code"], family["keys"][0])
        return {"browser.json": own, "browser-lent.json": local_storage(screen)}
