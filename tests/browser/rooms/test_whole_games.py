"""Each rule set, from the home page to its result screen, on one screen and across several."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.players import (
    describe_aloud,
    give_clue,
    key_in,
    play_fast,
    play_practice,
    tiles,
    until_caught,
    work_out,
)
from tests.browser.screens import NAMES
from tests.support.chromium import PHONE, PROJECTOR

pytestmark = pytest.mark.by_hand


def check_numerus_results(house, screens):
    table = house.state.table
    points = [player.points for player in table.players]
    assert sum(len(player.potions) for player in table.players) >= 14
    for screen in screens:
        expect(screen.page.locator(".final-score")).to_have_text(list(map(str, points)))
        expect(screen.page.locator(".praised p")).to_have_count(len(points))
        best = [NAMES[seat] for seat, score in enumerate(points) if score == max(points)]
        expect(screen.page.locator("[data-winner] h2 bdi")).to_have_text(best)


def mixed_devices(house, game):
    """The host plays on a tablet, two share a phone, and a TV watches."""
    host = house.host(game, NAMES[:1])
    phone = house.guest(NAMES[1], house.device(PHONE))
    phone.add(NAMES[2])
    tv = house.tv(house.device(PROJECTOR))
    host.start()
    return list(zip(NAMES, [host, phone, phone], strict=False)), [host, phone, tv]


def test_practice_on_one_screen_and_play_again(house):
    tablet = house.host("practice", NAMES[:2])
    tablet.start()
    play_practice(house, [(name, tablet) for name in NAMES[:2]])
    check_numerus_results(house, [tablet])
    tablet.tap("Play again")
    expect(tablet.button("face down", exact=False)).to_have_count(16)


def test_practice_across_devices(house):
    seats, screens = mixed_devices(house, "practice")
    play_practice(house, seats)
    check_numerus_results(house, screens)


def test_fast_on_one_screen_and_on_to_another_game(house):
    tablet = house.host("fast", NAMES[:4])
    tablet.start()
    play_fast(house, [(name, tablet) for name in NAMES[:4]])
    check_numerus_results(house, [tablet])
    tablet.tap("Change game")
    tablet.page.get_by_role("radio", name="Whotz").check()
    tablet.start()
    tablet.sees("Pass to")


def test_fast_across_devices(house):
    seats, screens = mixed_devices(house, "fast")
    play_fast(house, seats)
    check_numerus_results(house, screens)


def test_whotz_aloud_on_one_screen(house):
    tablet = house.host("whotz", NAMES[:4])
    tablet.settings({"Turns for each team": "2", "Multiply": True, "Die": True})
    tablet.start()
    for turn in range(4):
        tablet.sees("Pass to")
        describe_aloud(tablet, sets=3 if turn % 2 == 0 else 1)
        house.server.advance(60)
        expect(tablet.page.locator(".bugs-total")).to_have_count(4 if turn % 2 == 0 else 2)
        tablet.tap("Agreed!")
    expect(tablet.prompt).to_have_text(f"{['Ladybirds', 'Bees'][house.state.first_team]} win!")


def test_whotz_typed_across_devices(house):
    host = house.host("whotz", NAMES[:1])
    screens = [host, *(house.guest(name, house.device(PHONE)) for name in NAMES[1:4])]
    tv = house.tv()
    host.settings({"Typed": True, "At a score": True, "Score to reach": "5"})
    host.start()
    first = house.state.describer
    describer, opponent, guesser = (screens[(first + step) % 4] for step in range(3))
    describer.tap("Show my bugs")

    work_out(describer)
    give_clue(describer, "<i>a sneaky clue</i>")
    opponent.sees("<i>a sneaky clue</i>")
    opponent.tap("Peek")
    assert tiles(opponent) == tiles(describer)
    opponent.tap("Foul")
    expect(opponent.dialog.get_by_role("button")).to_have_count(1 + 7)
    opponent.tap("Said the word “number”")
    describer.sees("Foul: Said the word")

    for number in range(6):
        total = work_out(describer)
        give_clue(describer, f"clue {'abcdef'[number]}")
        guesser.sees(f"clue {'abcdef'[number]}")
        for blind in (guesser, tv):
            expect(blind.page.get_by_role("img", name=re.compile(r"^Bug \d"))).to_have_count(0)
        if number == 0:
            key_in(guesser, total + 7)
            describer.sees(f"not {total + 7}")
            house.server.advance(2)
        until_caught(describer, lambda total=total: key_in(guesser, total))

    house.server.advance(60)
    caught = [len(each.hand.tiles) for each in house.state.sets if each.scores]
    opponent.tap("Strike the set", exact=False)
    opponent.tap("Said a number")
    tv.sees(f"caught {sum(caught[1:])} bugs")
    opponent.tap("Agreed!")
    for screen in (*screens, tv):
        expect(screen.prompt).to_have_text(f"{['Ladybirds', 'Bees'][first % 2]} win!")
