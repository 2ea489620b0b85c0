"""Whotz when something goes wrong: a false foul, a lost player, a reload or a slip."""

import json
from contextlib import closing

from playwright.sync_api import expect

from numberplay.games.whotz.family.facts import Family
from tests.browser.axe import violations
from tests.browser.classroom.lessons import tablet_of
from tests.browser.layout import well_made
from tests.browser.players import give_clue
from tests.browser.screens import NAMES
from tests.browser.whotz.with_bots import whotz_lobby
from tests.classroom import school
from tests.family.homes import Home
from tests.support.chromium import PHONE


def typed_turn(house, people):
    """Phones by seat, once the first turn is under way with one bug in hand."""
    host = house.host("whotz", NAMES[:1], house.device(PHONE))
    phones = [host, *(house.guest(name, house.device(PHONE)) for name in NAMES[1:people])]
    host.settings({"Typed": True, "Most bugs at once": "1"})
    host.tap("Start" if people > 3 else "Play together")
    expect(host.page.locator(".cover")).to_be_visible()
    phones[house.state.describer].tap("Show my bugs")
    expect(host.page.locator(".turn")).to_be_visible()
    return phones


def test_a_describer_appeals_and_an_opponent_awards_the_set(house):
    phones = typed_turn(house, 4)
    describer, opponent = phones[house.state.describer], phones[min(house.state.opponents)]
    give_clue(describer, "psst, the one on our door")
    opponent.sees("Foul: Said a number")
    house.server.advance(60)
    opponent.tap("Agreed!")
    opponent.sees("may still appeal")
    assert "psst" not in opponent.page.content()
    describer.tap("Appeal")
    opponent.sees("psst")
    well_made(opponent)
    opponent.tap("Fair")
    describer.sees("caught 1 bug!")
    opponent.tap("Agreed!")
    expect(opponent.page.locator(".cover")).to_be_visible()
    assert sorted(team.score for team in house.state.teams) == [0, 1]


def test_the_host_awards_the_set_when_there_is_one_team(house):
    host, guest = typed_turn(house, 2)
    give_clue(host, "the one on our door")
    guest.sees("Foul: Said a number")
    house.server.advance(60)
    host.tap("Appeal")
    guest.sees("The host decides")
    host.tap("Fair")
    guest.sees("caught 1 bug!")


def test_a_half_typed_clue_outlasts_a_reload_and_a_guess_waits_for_it(house):
    host, guest = typed_turn(house, 2)
    box = host.page.get_by_label("Your clue")
    box.fill("legs on a sp")
    host.page.reload()
    expect(box).to_have_value("legs on a sp")
    for key in ("٧", "७", "𝟕", "a", "½", "0"):
        guest.page.dispatch_event("body", "keydown", {"key": key})
    expect(guest.page.locator(".number-pad output")).to_have_text("7770")
    expect(guest.button("Enter")).to_be_disabled()
    host.tap("Pass")
    expect(box).to_have_value("")
    host.page.reload()
    expect(box).to_have_value("")
    assert "legs" not in host.page.evaluate("JSON.stringify([sessionStorage, localStorage])")


def test_a_team_that_loses_a_player_is_told_so_and_gets_a_bot(house):
    host = house.host("whotz", NAMES[:1], house.device(PHONE))
    guest = house.guest(NAMES[1])
    host.tap("Play together")
    host.tap("Show my bugs")
    expect(guest.page.locator(".turn")).to_be_visible()
    house.server.advance(60)
    host.tap("Agreed!")
    guest.sees("Your go")
    guest.page.close()
    host.sees("Waiting for Leo")
    house.server.advance(30)
    host.sees("Leo is not here")
    host.button("New teams").tap(trial=True)
    well_made(host)
    host.tap("Let a bot play")
    host.sees("Leo has a clue for you")


def test_a_double_tap_deletes_one_fact_and_it_can_be_put_back(house):
    phone = whotz_lobby(house)
    phone.tap("More")
    phone.tap("Our family’s facts")
    phone.upload("Add from a CSV file", b"Our facts\n# of hens,5\ncats,2\ndogs,1")
    phone.sees("Line 1 was left out")
    cross = phone.button("Delete “# of hens”")
    cross.tap(trial=True)
    box = cross.bounding_box()
    for _ in range(2):
        phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    phone.sees("has 2 facts.")
    assert violations(phone.page) == []
    phone.tap("Undo deleting “# of hens”")
    phone.sees("has 3 facts.")
    assert len(house.server.stored(house.code).kit(Family).facts) == 3


def test_pupils_names_are_cleared_from_the_bests_and_a_familys_stay(house):
    def best(name, room):
        return [json.dumps([[f"{name}/null"], {"topic": "tables-2-5-10"}, False]) + room, 9]

    family, pupils = best("Jo-1-2/3", "BCDG/12"), best("Priya", "HJMNPR-3-11/2")
    page = house.device().page
    page.goto(house.url)
    page.evaluate(
        "(all) => (localStorage['numberplay.whotzBests'] = all)", json.dumps([pupils, family])
    )
    page.reload()
    expect(page.locator(".home-children bdi")).to_have_text(["Jo-1-2/3"])
    assert "Priya" not in page.evaluate("JSON.stringify(localStorage)")
    home = Home(house.server)
    home.key = json.loads(page.evaluate("localStorage['numberplay.familyKey']"))
    [child] = home.view["children"]
    [kept] = home.record(child["id"]).bests
    assert (kept.lineup, kept.setup.whotz.topic, kept.score) == ((child["id"],), "tables-2-5-10", 9)


def test_a_class_game_as_one_team_leaves_no_name_on_the_tablet(house, server):
    names = school.NAMES[:2]
    with closing(school.School(server)) as owls:
        owls.enrol().do("OpenLesson", activity=school.activity("whotz-tens"))
        tablet = tablet_of(house, owls, *names)
        owls.start()
        for _ in range(4):
            tablet.tap("Show my bugs")
            expect(tablet.page.locator(".turn")).to_be_visible()
            server.advance(60)
            tablet.tap("Agreed!")
        tablet.sees("together!")
        tablet.page.evaluate("new Promise((r) => requestAnimationFrame(() => setTimeout(r)))")
        kept = tablet.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert [name for name in names if name in kept] == []


def test_a_long_clue_is_whole_on_a_phone_and_a_long_list_shows_that_there_is_more(house):
    host, guest = typed_turn(house, 2)
    for word in ("barn", "shed", "yard"):
        give_clue(host, f"the {word}: " + "think of what we saw there " * 4 + "and then guess")
        expect(guest.page.get_by_text(f"the {word}")).to_be_in_viewport(ratio=0.99)
    expect(guest.page.get_by_role("list", name="Clues")).to_have_attribute("data-more", "below")
    for _ in range(4):
        host.tap("Pass")
    house.server.advance(60)
    expect(guest.page.locator(".review ul")).to_have_attribute("data-more", "below")
