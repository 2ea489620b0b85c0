"""The Numerus tutorials teach each default rule, and the real rules agree with all they show."""

import re

from playwright.sync_api import expect

from numberplay.games.numerus.brewing import Flaw, Level, flaw_in
from tests.browser.pages.tutorials import await_the_hand, with_held_clock
from tests.browser.players import face_up, labels, open_potions
from tests.games.numerus.tables import cards, potion


def steps_of(house, game):
    """Yields the screen at each step, with the keyboard on what the hand points at."""
    phone = house.host(game, screen=with_held_clock(house))
    phone.tap("Show me how")
    progress = phone.page.get_by_role("progressbar")
    for step in range(int(progress.get_attribute("max"))):
        expect(progress).to_have_js_property("value", step)
        await_the_hand(phone)
        yield phone
        phone.page.keyboard.press("Enter")


def flaw(values, number, takes):
    return flaw_in(cards(*values), potion(number, takes), Level.STANDARD)


def pictured_flaws(screen):
    """What the real game finds in each pictured claim, which must be what the picture says."""
    for label in labels(screen, ".tutorial-row"):
        if claim := re.match(r"([\d +]+) (brews|does not).* Potion (\d+): \w+, (\d) cards", label):
            found = flaw(map(int, claim[1].split("+")), int(claim[3]), int(claim[4]))
            assert (found is None) == (claim[2] == "brews")
            yield found


def test_the_practice_tutorial_shows_the_count_and_that_a_wrong_claim_ends_the_turn(house):
    pictured, rows, claimed, passed = [], [], [], []
    for screen in steps_of(house, "practice"):
        pictured += pictured_flaws(screen)
        rows += labels(screen, ".tutorial-row")
        [pointed] = screen.page.evaluate(
            "[document.activeElement].map((e) => e.ariaLabel ?? e.innerText)"
        )
        flaws = {
            name: flaw(face_up(screen).values(), *rest) for name, *rest in open_potions(screen)
        }
        claimed += [flaws[pointed]] if pointed in flaws else []
        passed += flaws.values() if pointed == "End turn" else []
    assert claimed == [None, None]
    assert set(passed) == {Flaw.TOTAL, Flaw.COUNT}
    assert pictured == [Flaw.COUNT]
    assert "The cards turn back, and the next player goes." in rows


def test_the_fast_tutorial_shows_the_count_the_time_and_the_silence(house):
    pictured, rows, shown = [], [], []
    for screen in steps_of(house, "fast"):
        pictured += pictured_flaws(screen)
        rows += labels(screen, ".tutorial-row")
        pointed = screen.page.evaluate("document.activeElement.innerText")
        picked = [int(each.split(",")[0]) for each in labels(screen, ".board-card[data-lifted]")]
        if screen.page.locator(".call").count():
            assert picked == []
            [called] = [rest for _, *rest in open_potions(screen) if rest[0] == int(pointed)]
        elif screen.button("Brew!").count():
            expect(screen.page.get_by_role("img", name="Time to show the cards")).to_be_visible()
            shown += [flaw(picked, *called)] if pointed == "Brew!" else []
    assert shown == [None, None]
    assert pictured == [Flaw.TOTAL, Flaw.COUNT, None]
    assert {"The time has run out.", "Shh… Wait until somebody else brews."} < set(rows)
