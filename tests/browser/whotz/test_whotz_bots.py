"""Whotz with bots, the referee and family facts. Each screen must fit, and pass axe."""

import re

import pytest
from playwright.sync_api import expect

from numberplay.games.whotz.family.facts import Family
from numberplay.games.whotz.referee.guessing import guess
from numberplay.games.whotz.state import Reviewing
from tests.browser.axe import violations
from tests.browser.layout import well_made
from tests.browser.players import give_clue, key_in, pass_until, tiles, work_out
from tests.browser.screens import NAMES
from tests.browser.whotz.with_bots import finished, left_to_find, next_clue, run_until, whotz_lobby
from tests.support.chromium import PHONE


def type_with_a_bot(screen):
    screen.settings({"Typed": True})
    screen.tap("Play with a bot")


def test_a_reader_alone_guesses_a_bots_clue_and_finishes_an_idea(house):
    phone = whotz_lobby(house)
    assert violations(phone.page) == []
    type_with_a_bot(phone)
    phone.sees("Bots type in English")
    well_made(phone)
    phone.tap("I’m ready!")
    first = next_clue(house, phone)
    expect(phone.page.get_by_role("img", name=re.compile(r"^Bug \d"))).to_have_count(0)
    well_made(phone)
    phone.tap("Another clue")
    phone.sees("Fox needs another clue")
    assert next_clue(house, phone, count=2) != first
    key_in(phone, 999)
    phone.sees("Fox: not 999")
    well_made(phone)
    house.server.advance(2)
    key_in(phone, guess(first).answer)
    phone.sees("Got it!")

    house.server.advance(60)
    phone.tap("Agreed!")
    phone.sees("Type your clues for Pip to guess")
    phone.tap("Show my bugs")
    pass_until(phone, 2)
    total = work_out(phone)
    give_clue(phone, "that thing we saw")
    phone.sees("that thing we saw")
    run_until(house, lambda state: state.phase.hand.stuck)
    phone.sees("Pip needs another clue")
    phone.tap("Idea")
    phone.sees("You could start with")
    well_made(phone)
    idea = finished(phone.page.get_by_label("Your clue").input_value(), total)
    give_clue(phone, idea)
    expect(phone.page.get_by_label("Your clue")).to_have_value("")
    run_until(house, lambda state: state.turn_score == 2)
    phone.sees("How Pip got the last one")
    phone.sees(f"{guess(idea).parts[0].words}: {guess(idea).parts[0].value}")
    well_made(phone)
    run_until(house, lambda state: isinstance(state.phase, Reviewing))
    phone.sees("caught 2 bugs")
    assert violations(phone.page) == []


@pytest.mark.parametrize("people", [2, 3])
def test_two_or_three_on_one_screen_are_describing_in_three_taps(house, people):
    phone = whotz_lobby(house)
    expect(phone.button(f"{people} of us")).to_be_in_viewport(ratio=1)
    phone.tap(f"{people} of us")
    phone.tap("Show my bugs")
    assert tiles(phone)
    assert [len(team.seats) for team in house.state.teams] == [people]


def test_four_on_one_screen_are_two_teams_in_three_taps(house):
    phone = whotz_lobby(house)
    phone.tap("4 of us")
    phone.tap("Show my bugs")
    assert tiles(phone)
    assert [len(team.seats) for team in house.state.teams] == [2, 2]


def test_a_best_score_is_there_to_beat_in_the_next_room(house):
    tablet = house.device()
    for sets, verdict in ((2, "score to beat"), (1, "2"), (3, "Your old one was 2")):
        house.host("whotz", NAMES[:2], tablet)
        tablet.settings({"Turns for each team": "1", "Most bugs at once": "1"})
        tablet.tap("Play together")
        if sets != 2:
            tablet.sees("Your best: 2")
        tablet.tap("Show my bugs")
        for caught in range(1, sets + 1):
            tablet.tap("Got it!")
            expect(tablet.page.locator(".supplies b")).to_have_text(str(caught))
        house.server.advance(60)
        tablet.tap("Agreed!")
        tablet.sees(verdict)
    tablet.page.reload()
    tablet.sees("Your old one was 2")


def test_the_referee_shows_the_describer_alone_which_words_broke_which_rule(house):
    host = house.host("whotz", NAMES[:1])
    guest = house.guest(NAMES[1], house.device(PHONE))
    host.settings({"Typed": True, "Topic": "The 2, 5 and 10 tables"})
    host.own_settings(NAMES[1], {"Coaching": True})
    host.tap("Play together")
    host.tap("Show my bugs")
    total = work_out(host)
    give_clue(host, f"psst <b>it is</b> {total}")
    host.sees("The referee stopped your last clue")
    expect(host.page.locator("mark")).to_have_text(str(total))
    host.sees("psst <b>it is</b>")
    guest.sees("Foul: Said a number")
    well_made(host)
    house.server.advance(60)
    guest.sees("Said a number")
    assert ("psst" in host.page.content(), "psst" in guest.page.content()) == (True, False)
    well_made(host)
    host.tap("Agreed!")

    guest.tap("Show my bugs")
    work_out(guest)
    held = tiles(guest)
    give_clue(guest, "psst, my lucky number")
    guest.sees("Try it another way")
    expect(guest.page.locator("mark")).to_have_text("number")
    expect(guest.page.get_by_label("Your clue")).to_have_value("psst, my lucky number")
    well_made(guest)
    assert (tiles(guest), "psst" in host.page.content()) == (held, False)


def test_two_people_with_a_bot_each_share_a_screen_and_a_projector_watches(house):
    tablet = house.host("whotz", NAMES[:2])
    for _ in range(2):
        tablet.tap("Add a bot")
        tablet.tap("Hard")
        expect(tablet.dialog).to_be_hidden()
    tv = house.tv()
    tablet.start()
    tablet.tap("Menu")
    tablet.tap("Skip", exact=False)
    tablet.sees("Bots type in English")
    tablet.tap("I’m ready!")
    clue = next_clue(house, tablet)
    tv.sees(clue)
    for screen in (tablet, tv):
        well_made(screen)
    tablet.tap("Foul")
    assert violations(tablet.page) == []


def test_an_idea_helps_a_describer_who_plays_aloud(house):
    phone = house.host("whotz", NAMES[:4], house.device(PHONE))
    phone.settings({"may ask for an idea": True, "Most bugs at once": "6"})
    phone.start()
    phone.tap("Show my bugs")
    pass_until(phone, 6)
    total = work_out(phone)
    phone.tap("Idea")
    assert left_to_find(phone.page.locator(".idea b").inner_text(), total) > 0
    well_made(phone)


def test_a_family_teaches_the_bot_its_facts_and_takes_them_back(house):
    phone = whotz_lobby(house)
    first_room = house.code

    def open_facts():
        phone.tap("More")
        phone.tap("Our family’s facts")

    def upload(text):
        phone.upload("Add from a CSV file", text.encode("utf-8-sig"))

    def known(code):
        return [fact.words for fact in house.server.stored(code).kit(Family).facts]

    open_facts()
    phone.sees("No facts yet")
    phone.page.get_by_label("Fact", exact=True).fill("Grandpa’s age")
    phone.page.get_by_label("Number", exact=True).fill("77")
    phone.tap("Add this fact")
    phone.sees("has 1 fact.")
    upload("fact;number\n<b>our</b> cats;3\n\nour house;twelve")
    phone.sees("Line 4: “our house” needs a whole number")
    assert "400" in house.complaints.pop()
    upload("fact;number\n<b>our</b> cats;3\n\nour house;12")
    phone.sees("<b>our</b> cats")
    assert violations(phone.page) == []

    whotz_lobby(house, phone)
    type_with_a_bot(phone)
    phone.tap("I’m ready!")
    expect(phone.page.locator(".turn")).to_be_visible()
    house.server.advance(60)
    phone.tap("Agreed!")
    phone.tap("Show my bugs")
    work_out(phone)
    give_clue(phone, "Grandpa’s age")
    phone.sees("Grandpa’s age")
    run_until(house, lambda state: state.phase.hand.guesses)
    phone.sees("Pip: not 77")
    well_made(phone)
    rooms = [first_room, house.code]

    whotz_lobby(house)
    assert known(house.code) == []
    whotz_lobby(house, phone)
    open_facts()
    phone.tap("Delete “our house”")
    phone.sees("has 2 facts.")
    assert "our house" not in [words for code in (*rooms, house.code) for words in known(code)]
    phone.tap("Delete them all")
    phone.tap("Yes, delete every fact")
    phone.sees("has 0 facts.")
    assert known(house.code) == []
