"""The classroom in real browsers, among tablets that speak the protocol."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from numberplay.games.numerus.decks.kit import ChosenDeck
from tests.browser.axe import violations
from tests.browser.classroom.lessons import key_totals, projector_of, table, tablet_of, teacher_of
from tests.browser.layout import FAULTS
from tests.browser.players import card
from tests.classroom.school import NAMES, activity
from tests.support.chromium import LAPTOP, PHONE, TABLET


def claim_by_finger(tablet, school, number, right):
    child, places, slot = school.turn_at(number, right)
    expect(tablet.prompt).to_contain_text(f"{NAMES[child - 1]}, turn over a card")
    for place in places:
        card(tablet, place).tap()
        expect(card(tablet, place)).to_have_accessible_name(re.compile(r"^\d"))
    tablet.page.locator(".potions [aria-label]").nth(slot).tap()
    expect(tablet.page.locator(".sum-total")).to_be_visible()
    return child


def test_thirty_children_on_ten_devices_from_pasted_names_to_the_report(house, school, server):
    teacher = house.device(LAPTOP)
    teacher.page.goto(house.url)
    teacher.page.evaluate("window.taps = 0; addEventListener('click', () => taps++, true)")
    teacher.tap("Teach a class")
    teacher.page.get_by_label("Paste or type").tap()
    teacher.page.keyboard.insert_text("\n".join(NAMES))
    teacher.tap("Use these 30 names")
    teacher.tap("Mixed sums to 14", exact=False)
    teacher.sees("0 of 30 are in")
    [kept] = teacher.page.evaluate("JSON.parse(localStorage['numberplay.classes'])")
    school.adopt(kept["code"], kept["key"])
    projector = projector_of(house, school)

    shared = tablet_of(house, school, "Amara", "Bruno", "Zoë")
    shared.tap("Take Zoë off this device")
    shared.tap("Chloé")
    shared.sees("Table 1")
    tablets = {n: school.tablet(*NAMES[3 * n - 3 : min(3 * n, 29)]) for n in range(2, 11)}
    teacher.sees("29 of 30 are in")
    teacher.tap("Start all")
    shared.sees("Get ready!")
    assert teacher.page.evaluate("taps") <= 5  # With the paste, six actions.
    server.advance(3)

    did = {child: Counter() for child in school.ids.values()}

    def play(turns, numbers):
        for _ in range(turns):
            for number in numbers:
                right = (sum(map(Counter.total, did.values())) + number) % 4 > 0
                if number == 1:
                    child = claim_by_finger(shared, school, 1, right)
                else:
                    child = school.claim(tablets[number], right)
                did[child]["brewed" if right else "wrong_total"] += 1
            server.advance(2.5)

    # One table plays another game.
    teacher.tap("Table 9")
    teacher.dialog.locator("[data-game=whotz]").get_by_role("button", name="Doubles").tap()
    expect(table(teacher, 9)).to_contain_text("Whotz: Doubles")
    server.advance(3)
    key_totals(school, tablets[9], did)
    numerus = [*range(1, 9), 10]
    play(3, numerus)

    # A tablet drops, and comes back to its game.
    tablets[2].close()
    expect(table(teacher, 2)).to_contain_text("A device is offline")
    play(1, [1, *numerus[2:]])
    tablets[2].connect()
    expect(table(teacher, 2)).not_to_contain_text("offline")

    # A latecomer joins two friends.
    tablets[10].do("TapName", child=school.ids["D’Arcy"])
    table(teacher, 10).get_by_role("button", name="Deal in").tap()
    expect(table(teacher, 10)).not_to_contain_text("waiting")
    server.advance(3)
    play(3, numerus)

    # The server goes down in the middle of a pause.
    teacher.tap("Eyes on me")
    for screen in (shared, projector):
        expect(screen.prompt).to_have_text("Eyes on your teacher!")
    assert tablets[3].attempt_as(7, "Flip", turn=7, place=0) == "paused"
    school.restart(after_ms=120_000)
    teacher.tap("Carry on")
    shared.sees("Get ready!")
    expect(shared.page.get_by_role("alert")).to_have_count(1)
    expect(shared.page.get_by_role("alert")).to_be_empty()
    server.advance(3)
    play(3, numerus)

    # A table finishes early.
    while not tablets[4].match["standings"]["ending"]:
        did[school.claim(tablets[4])]["brewed"] += 1
        server.advance(2.5)
    table(teacher, 4).get_by_role("button", name="Play again").tap()
    expect(table(teacher, 4)).not_to_contain_text("Finished")
    server.advance(3)
    play(1, [4])

    teacher.tap("End the lesson")
    teacher.tap("Yes, end it")
    expect(shared.prompt).to_have_text("The lesson is over. Well done!")
    potions = sum(tally["brewed"] for tally in did.values())
    expect(projector.prompt).to_contain_text(f"{potions} potions")
    shown = projector.page.locator("main").inner_text()
    assert [name for name in NAMES if name in shown] == []

    report = school.get("report?latest=1").json()["report"]["children"]
    assert {child["id"]: +Counter(child["alone"]) for child in report} == did
    assert sum(map(bool, did.values())) == 28  # Two at the Whotz table only guessed aloud.
    teacher.tap("See the report")
    teacher.sees("D’Arcy")
    assert not any(school.key[7:] in url for url in house.requested)
    house.complaints[:] = [each for each in house.complaints if "WebSocket connection" not in each]


def test_every_screen_of_a_class_passes_axe_and_fits(house, school, server):
    def check(screen, sizes=()):
        assert violations(screen.page) == []
        usual = tuple(screen.page.viewport_size.values())
        for size in (*sizes, usual):
            screen.resize(size)
            spill = "(main) => main.scrollWidth - main.clientWidth"
            assert screen.page.locator("main").evaluate(spill) == 0, size

    school.enrol()
    tablet, projector = tablet_of(house, school), projector_of(house, school)
    tablet.sees("The lesson has not started yet.")
    check(tablet, [PHONE])
    teacher = teacher_of(house, school)
    check(teacher, [PHONE])
    for tab, words in (("Children", "30 children"), ("Class", "Teacher’s key")):
        teacher.tap(tab)
        teacher.sees(words)
        check(teacher, [PHONE])
    teacher.tap("Lesson")
    teacher.tap("Bonds to 10", exact=False)
    tablet.tap("Amara")
    others = [school.tablet(*NAMES[first : first + 3]) for first in range(3, 30, 3)]
    school.drop(others[0], "Dmitri")
    for screen in (tablet, projector, teacher):
        check(screen, [PHONE])
    grid = tablet.page.locator(".name-tags")
    assert grid.evaluate("(grid) => grid.scrollHeight <= grid.clientHeight")
    school.start()
    school.claim(others[1])
    server.advance(50)
    projector.sees("We have brewed 1 potion!")
    for screen in (projector, teacher):
        check(screen, [PHONE])
    teacher.tap("Maya", exact=False)
    check(teacher)
    school.teacher.do("EyesOnMe", on=True)
    tablet.sees("Eyes on your teacher!")
    check(tablet, [PHONE])
    teacher.page.goto(f"{house.url}?teach")
    teacher.sees("Your classes")
    check(teacher, [PHONE])


@pytest.mark.parametrize("topic", ["standard", "whotz-tens"])
def test_the_largest_class_fits_a_small_projector(house, school, topic):
    names = [*NAMES, *(f"{name} Wilhelmina"[:20] for name in NAMES)]
    school.enrol(names).do("OpenLesson", activity=activity(topic))
    for first in range(0, 60, 3):
        school.tablet(*names[first : first + 3])
    projector = projector_of(house, school)
    projector.sees("60 children are in")
    projector.resize(TABLET)
    fits = "(box) => box.firstElementChild.offsetHeight <= box.clientHeight"
    assert projector.page.locator(".seating").evaluate(fits)
    school.start()
    projector.sees("fill the shelf")
    projector.resize(TABLET)
    assert projector.page.locator(".seating").evaluate(fits)


@pytest.mark.parametrize("language", ["en", "es", "ru"])
def test_ten_tables_are_in_sight_on_a_teachers_tablet(house, school, server, language):
    school.lesson(*[3] * 9, 2)
    school.teacher.do("LimitTime", minutes=20)
    server.advance(50)
    teacher = teacher_of(house, school, TABLET)
    teacher.tap("Class")
    teacher.page.get_by_label("Language").select_option(language)
    expect(teacher.page.locator("html")).to_have_attribute("lang", language)
    teacher.page.locator("nav button").first.tap()
    expect(teacher.page.locator(".table-need button")).to_have_count(10)
    teacher.page.evaluate("document.fonts.ready")
    expect(teacher.page.locator(".tap-shield")).to_have_count(0)
    assert teacher.page.evaluate(FAULTS) == []
    assert teacher.page.locator("main").evaluate("(main) => main.scrollHeight") == TABLET[1]
    assert violations(teacher.page) == []


def test_many_absent_children_do_not_push_the_tenth_table_out_of_sight(house, school):
    school.lesson(*[3] * 10, start=False)
    school.teacher.do("AddChildren", names=[f"{name} B" for name in NAMES])
    teacher = teacher_of(house, school, TABLET)
    expect(table(teacher, 10)).to_be_in_viewport(ratio=1)
    school.start()
    expect(table(teacher, 10)).to_contain_text("Playing")
    expect(table(teacher, 10)).to_be_in_viewport(ratio=1)
    assert violations(teacher.page) == []


def test_a_double_tap_on_a_name_leaves_it_chosen(house, school):
    school.lesson(start=False)
    tablet = tablet_of(house, school, "Bruno")
    tablet.button("Amara").dblclick()
    tablet.tap("Chloé")
    school.teacher.until(lambda view: school.standing("Chloé", view))
    assert school.seating == {1: ["Bruno", "Amara", "Chloé"]}


def test_latecomers_all_get_their_tap_and_a_refresh_keeps_their_game(house, school, server):
    school.lesson(3)
    tablet = tablet_of(house, school, "Wren", "Zoë")
    tablet.tap("Ready!")
    tablet.sees("Table 2: Wren and Zoë")
    server.advance(3)
    tablet.page.reload()
    tablet.sees("Get ready!")
    server.advance(3)
    expect(tablet.prompt).to_contain_text("Wren, turn over a card")
    tablet.tap("Menu")
    expect(tablet.dialog.locator(".room-code")).to_have_count(0)
    tablet.tap("Who is playing here?")
    tablet.tap("Tilly")
    tablet.tap("Ready!")
    tablet.sees("Table 2: Wren, Zoë and Tilly")


def test_a_table_whose_time_is_up_plays_on_when_given_more(house, school, server):
    school.lesson(start=False)
    tablet = tablet_of(house, school, "Amara", "Bruno")
    school.teacher.until(lambda view: school.standing("Bruno", view))
    school.teacher.do("LimitTime", minutes=1)
    school.start()
    server.advance(57)
    for _ in range(2):
        claim_by_finger(tablet, school, 1, right=True)
        server.advance(2.5)
    tablet.sees("Time is up. Look at the big screen!")
    assert violations(tablet.page) == []
    teacher_of(house, school).tap("5 more minutes")
    tablet.sees("Get ready!")
    server.advance(3)
    claim_by_finger(tablet, school, 1, right=True)
    assert school.room(1).matches_started == 1
    assert "Amara" not in tablet.page.evaluate("JSON.stringify(localStorage)")


def test_a_child_whose_tablet_died_is_asked_before_taking_their_name(house, school):
    flat, _ = school.lesson(2, 3)
    school.drop(flat, "Amara")
    spare = tablet_of(house, school)
    spare.tap("Amara")
    spare.sees("Are you Amara?")
    spare.tap("Yes, that’s me")
    school.teacher.until(lambda view: school.standing("Amara", view) == "fine")


def test_the_teacher_moves_children_by_dragging_and_by_keyboard(house, school):
    school.lesson(3, 3)
    teacher = teacher_of(house, school)
    teacher.button("Amara").drag_to(table(teacher, 2))
    expect(table(teacher, 2)).to_contain_text("Amara")
    teacher.button("Zoë").press("Enter")
    teacher.dialog.get_by_role("button", name="Table 1").press("Enter")
    expect(table(teacher, 1)).to_contain_text("Zoë")
    assert school.seating == {1: ["Bruno", "Chloé", "Zoë"], 2: [*NAMES[3:6], "Amara"]}


def test_the_teacher_sets_helps_and_deletes_a_child_and_the_class(house, school, server):
    school.enrol()
    teacher = teacher_of(house, school)
    teacher.tap("Children")
    teacher.tap("Maya")
    teacher.dialog.get_by_role("radio", name="Simplified").check()
    teacher.choose({"Time to show the cards": "No limit", "Read the screen aloud": True})
    teacher.page.reload()
    teacher.tap("Children")
    teacher.tap("Maya Simplified, own time limit and read aloud")
    teacher.tap("Delete from the class")
    teacher.tap("Yes, delete Maya for good")
    teacher.sees("29 children")
    teacher.tap("Class")
    teacher.tap("Delete the class")
    teacher.tap("Yes, delete it for good")
    expect(teacher.prompt).to_have_text("Teach a class")
    assert teacher.page.evaluate("localStorage['numberplay.classes']") == "[]"
    assert server.run(server.store.keys("class/")) == []


def test_a_mistyped_key_says_so_and_does_not_replace_the_good_one(house, school):
    school.enrol()
    teacher = teacher_of(house, school)
    teacher.tap("Your classes")
    teacher.page.get_by_label("Teacher’s key").fill(school.key[:-1])
    teacher.tap("Open")
    expect(teacher.prompt).to_contain_text("That key does not open this class")
    teacher.tap("Type a key")
    teacher.tap("Owls")
    teacher.sees("Choose a topic")


def test_only_the_projector_makes_sound(house, school, server):
    school.lesson(start=False)
    tablet, projector = tablet_of(house, school), projector_of(house, school)
    for screen in (tablet, projector):
        screen.page.evaluate(
            "window.notes = 0; OscillatorNode.prototype.start = () => notes++;"
            "OscillatorNode.prototype.stop = () => {}; 0"
        )
        screen.prompt.click()
    for name in NAMES[:2]:
        tablet.tap(name)
    projector.sees("2 children are in")
    school.start()
    claim_by_finger(tablet, school, 1, right=True)
    server.advance(2.5)
    projector.sees("We have brewed 1 potion!")
    assert tablet.page.evaluate("notes") == 0 < projector.page.evaluate("notes")


def test_topics_are_offered_by_age(house, school):
    school.enrol()
    teacher = teacher_of(house, school)
    teacher.page.get_by_label("Children’s age").select_option(label="5 years old")
    expect(teacher.page.locator(".topic strong")).to_have_text(
        ["Everybody at once", "Sums to 5", "Bonds to 10", "Doubles"]
    )
    teacher.page.get_by_role("radio", name="Fast: all at once").check()
    teacher.tap("K.OA.A.4", exact=False)
    school.teacher.until(lambda view: view["lesson"])
    chosen = activity("bonds-to-10", fast=True) | {"tables": []}
    assert school.teacher.view["lesson"]["activity"] == chosen


def test_the_teacher_makes_a_deck_for_one_table(house, school):
    school.lesson(3, 3)
    teacher = teacher_of(house, school, PHONE)
    teacher.tap("Table 2")
    teacher.tap("Make a deck")
    assert violations(teacher.page) == []
    teacher.tap("Use this deck")
    expect(table(teacher, 2)).to_contain_text("Numerus: 6 to 12 with 2 cards")
    expect(teacher.dialog).to_have_count(0)
    assert [school.room(n).kit(ChosenDeck).cards.name for n in (1, 2)] == [
        "Standard",
        "6 to 12 with 2 cards",
    ]
