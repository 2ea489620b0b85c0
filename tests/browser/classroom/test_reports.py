"""A teacher reads, prints and saves a report, and the class sees its ending."""

import re
from random import Random

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from numberplay.classroom.lesson.state import Activity, CurrentLesson, Stage
from numberplay.classroom.topics import LessonTopic
from tests.browser.axe import violations
from tests.browser.classroom.reports import group, teacher
from tests.browser.pages.printing import pages_in
from tests.reports.lessons import (
    AVA,
    CODE,
    LEO,
    MIA,
    NAMES,
    claim,
    keyed,
    miss,
    passed,
    scored,
    store_class,
)
from tests.support.chromium import PHONE, PROJECTOR, TABLET

SAM = 9
CLASS = {**NAMES, SAM: "<b>Sam</b>"}
FIRST = [*[claim(MIA, 4, 3)] * 6, *[keyed(LEO, 5, 7)] * 6, claim(AVA, 2, 2, helped=True)]
SECOND = [
    *[miss(MIA, 8, 7)] * 4,
    *[claim(MIA, 9, 4)] * 3,
    *[claim(LEO, 7, 3, takes=3)] * 6,
    miss(AVA, 7, 8),
]


def show(screen, period):
    screen.page.get_by_label("Show", exact=True).select_option(label=period)


def a_busy_lesson(number, children):
    random, records = Random(number), []
    for child in children:
        for _ in range(12):
            tiles = random.choices(range(1, 13), k=2)
            cards = random.choices(range(1, 11), k=random.choice((2, 3)))
            right = random.random() < 0.7
            records += [
                (claim if right else miss)(child, *cards),
                keyed(child, *tiles, answer=None if right else 1000),
                scored(child, child),
                passed(child, *cards),
            ]
    return records


def test_the_latest_lesson_says_who_needs_what(house):
    store_class(house.server, FIRST, SECOND, names=CLASS)
    screen = teacher(house)
    screen.page.get_by_label("Show", exact=True).select_option(index=1)
    expect(group(screen, "Play next: “Sums to 20” in Numerus").first).to_have_text("Mia")
    expect(group(screen, "Needs practice")).to_have_text(["Mia"])
    expect(group(screen, "Right total, wrong number of cards")).to_have_text(["Leo"])
    expect(group(screen, "Too little evidence")).to_have_text(["Ava"])
    expect(group(screen, "No moves recorded")).to_have_text(["<b>Sam</b>"])
    expect(screen.page.locator(".report-go-over li > *")).to_have_text(
        ["8 + 7 = 15", "5 of 5 missed", "Mia and Ava"]
    )
    for size in (TABLET, PHONE):
        screen.resize(size)
        assert screen.page.locator("main").evaluate("(m) => m.scrollWidth <= m.clientWidth")
        assert violations(screen.page) == []


def test_a_childs_page_over_time_is_reached_and_left_by_keyboard(house):
    store_class(house.server, FIRST, SECOND, names=CLASS)
    screen = teacher(house)
    page = screen.page
    screen.button("Mia").first.press("Enter")
    expect(page.get_by_role("heading", name="Mia")).to_be_focused()
    page.get_by_text("The chart’s figures").press("Enter")
    expect(page.locator(".report-trend tbody td")).to_have_text(["6 of 6", "0", "3 of 7", "0"])
    expect(page.locator(".report-fact-lists dd")).to_have_text(
        ["8 + 7(0 of 4 right)", "None so far", "9 + 44 + 3", "None so far"]
    )
    expect(page.locator(".report")).not_to_contain_text("Leo")
    assert violations(page) == []
    screen.button("Back to the class").press("Enter")
    expect(screen.button("Mia").first).to_be_focused()
    assert violations(page) == []


@pytest.mark.parametrize(
    ("lessons", "words"), [([], "There is no report yet"), ([[]], "No child has made a move")]
)
def test_an_empty_report_says_why(house, lessons, words):
    store_class(house.server, *lessons)
    screen = teacher(house)
    screen.sees(words)
    assert violations(screen.page) == []


def test_a_report_that_cannot_be_fetched_can_be_tried_again(house):
    store_class(house.server, FIRST, SECOND)
    screen = teacher(house)
    screen.sees("Who needs what next")
    screen.page.route("**/report?*", lambda route: route.fulfill(body="A proxy's page"), times=1)
    screen.page.get_by_label("Show", exact=True).select_option(index=1)
    screen.tap("Try again")
    expect(screen.page.locator(".report-sheet > header")).to_contain_text("Lesson 2")


@pytest.mark.parametrize(("locale", "separator"), [("en-GB", ","), ("de-DE", ";")])
def test_a_saved_file_suits_the_teachers_spreadsheet(house, locale, separator):
    store_class(house.server, FIRST, SECOND, names={MIA: "Алёна"})
    screen = teacher(house, locale=locale)
    screen.page.get_by_label("Show", exact=True).select_option(index=1)
    expect(screen.page.locator(".report-sheet > header")).to_contain_text("Lesson 2")
    with screen.page.expect_download() as download:
        screen.tap("CSV: Number facts")
    assert download.value.suggested_filename.startswith("Year 2 - Number facts - Lesson 2")
    lines = download.value.path().read_text(encoding="utf-8-sig").splitlines()
    assert lines[0].split(separator)[:2] == ['"Name"', '"Fact"']
    assert lines[2].replace('"', "").split(separator) == [
        *("Алёна", "8 + 7", "15", "Sums from 11 to 20", "Shaky", "4", "0", "Shaky", "")
    ]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_busy_term_prints_on_one_page_for_each_child(house, paper):
    store_class(house.server, *(a_busy_lesson(n, NAMES) for n in range(25)), names=CLASS)
    screen = teacher(house)
    page = screen.page
    show(screen, "All lessons")
    screen.sees("Lessons 1 to 25")
    page.evaluate("() => { window.print = () => {} }")
    screen.tap("Print a page for each child")
    assert page.locator(".printed-report h2").all_text_contents() == list(NAMES.values())
    assert pages_in(page.pdf(format=paper)) == len(NAMES)
    # The browser's own Print gets the page in view, and nothing is left behind.
    assert pages_in(page.pdf(format=paper)) == 1
    expect(page.locator(".printed-report")).to_have_count(0)


def test_the_projectors_ending_fits_and_names_nobody(house):
    ended = CurrentLesson(1, 0, Activity(LessonTopic.STANDARD), Stage.ENDED)
    records = [*[claim(LEO, 4, 3)] * 150, miss(MIA, 8, 7), miss(AVA, 8, 7), miss(AVA, 40, 30)]
    records += [keyed(MIA, 12, 11, 9, 8, answer=1), replace(miss(LEO, 1, 1), bots=(1,))]
    store_class(house.server, records, latest_lesson=ended)
    screen = house.device(PROJECTOR)
    screen.page.goto(f"{house.url}?class={CODE}&watch")
    expect(screen.prompt).to_have_text("We brewed 150 potions together!")
    expect(screen.page.locator(".tricky-sums b")).to_have_text(
        ["8 + 7 = 15", "40 + 30 = 70", "12 × 11 × 9 × 8 = 9504"]
    )
    expect(screen.page.locator("main")).not_to_contain_text(re.compile("Mia|Leo|Ava"))
    assert violations(screen.page) == []
    for size in (PROJECTOR, TABLET, (1280, 720)):
        screen.resize(size)
        assert screen.page.locator("main").evaluate("(m) => m.scrollHeight <= m.clientHeight")
