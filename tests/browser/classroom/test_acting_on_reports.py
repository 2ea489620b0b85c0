"""A report's first screen answers three questions with buttons, and its sheets fit their pages."""

import re
import subprocess

from playwright.sync_api import expect

from numberplay.arithmetic.fact_sets import FactSet, facts_in
from numberplay.live.classes.stored import load_class
from tests.browser.axe import violations
from tests.browser.classroom.reports import group, teacher
from tests.browser.pages.printing import pages_in
from tests.learning.children import answered
from tests.reports.lessons import CODE, store_class
from tests.reports.scripted import shop, ticked_lesson
from tests.support.chromium import TABLET

NAMES = dict(enumerate(["Mia", "Leo", "Ava", "Sam", "Noor", "Ben", "Zoe", "Kai"], 1))


def one_out(child):
    return [shop(child, answered(each, each.answer - 1)) for each in facts_in(FactSet.ADD_PAST_TEN)]


def test_each_answer_is_in_sight_and_its_button_opens_that_lesson(house):
    store_class(house.server, ticked_lesson(NAMES, weak={2, 5}), one_out(7), names=NAMES)
    screen = teacher(house)
    screen.resize(TABLET)
    page = screen.page
    expect(page.locator(".report-who .report-name")).to_have_text(["Leo", "Noor", "Zoe"])
    expect(group(screen, "The 7 times table")).to_have_text(["Leo", "Noor"])
    expect(group(screen, "Often one out past ten")).to_have_text(["Zoe"])
    for answer in ("who", "what", "tomorrow"):
        expect(page.locator(f".report-{answer} .button").first).to_be_in_viewport(ratio=1)
    expect(page.locator(".fact-grid [title^='7 × 6']").first).to_contain_text(
        "12 of 16 right, 2.5 s"
    )
    assert violations(page) == []

    button = screen.button("Practise this: The 7 times table")
    button.press("Enter")
    expect(page.locator(".report")).to_have_count(0)
    today = house.server.run(load_class(house.server.store, CODE))[1].latest_lesson
    assert today.activity.topic == "shop-own-level"
    assert [(each.children, each.ticked) for each in today.groups] == [((2, 5), (FactSet.TIMES_7,))]
    screen.tap("Reports")
    screen.sees("A lesson is open")
    expect(button).to_have_attribute("aria-disabled", "true")


def test_the_largest_class_and_each_practice_sheet_fit_one_page(house):
    names = {number: f"Anastasia-Maximiliana {number}" for number in range(1, 61)}
    sets = [each for each in FactSet if each.table or each.endswith("past-ten")]
    lesson = [
        shop(child, answered(fact, fact.answer + 3 * (each is sets[child % 24])))
        for child in names
        for each in dict.fromkeys((*sets[:2], *sets[5:9], sets[-1], sets[child % 24]))
        for fact in facts_in(each)[2:9] * 2
    ]
    store_class(house.server, lesson, names=names)
    screen = teacher(house)
    page = screen.page
    screen.sees("Who needs me?")
    assert page.locator(".report-needs li").count() > 10
    printed = page.pdf(format="Letter")
    assert pages_in(printed) == 1
    text = subprocess.run(["pdftotext", "-", "-"], input=printed, capture_output=True, check=True)
    assert "last 5 answers." in " ".join(text.stdout.decode().split())

    page.evaluate("() => { window.print = () => {} }")
    screen.tap("Print a practice sheet for each child")
    first = page.locator(".practice-sheet").first
    questions = first.locator(".practice-sums li").all_text_contents()
    answers = first.locator(".practice-answers li").all_text_contents()
    assert [re.sub(r"\s\d+$", "", each) for each in answers] == questions
    assert len(questions) == 20
    assert {f"{fact} =" for fact in facts_in(sets[1])[2:9]} <= set(questions)
    assert pages_in(page.pdf(format="A4")) == len(names)
