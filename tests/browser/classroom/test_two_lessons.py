"""A whole class in the shop, with every tablet a real browser."""

from collections import Counter
from contextlib import closing

from playwright.sync_api import expect

from numberplay.live.classes import views
from tests.browser.axe import violations
from tests.browser.classroom.lessons import projector_of, teacher_of
from tests.browser.shopkeepers import TRY, counter
from tests.classroom.school import NAMES, School

JUST_THREE_COUNTERS = (340, 840)
"""Ten small screens take less drawing."""
EACH_COUNTER = f"""async (misses) => {{
  for (const stall of document.querySelectorAll(".stall")) {{
    stall.querySelectorAll(".age-picker button")[3]?.click();
    while (!stall.querySelector(".slate-sum")) await new Promise((go) => setTimeout(go, 20));
    if (misses.includes(stall.ariaLabel)) await ({TRY})(stall, false);
    await ({TRY})(stall, true);
  }}
}}"""
TAP_NAMES = """(tags, names) => {
  for (const tag of tags) if (names.includes(tag.textContent)) tag.click();
}"""


def test_thirty_children_on_ten_tablets_play_two_lessons_across_a_restart(house, monkeypatch):
    monkeypatch.setattr(views, "SERVED_TO_HATCH", 1)
    server, did = house.server, {name: Counter() for name in NAMES}

    def play(misses):
        # A table that was dealt after the clock had been turned would count down for ever.
        for tablet in tablets:
            tablet.sees("Get ready!")
        server.advance(3)
        for tablet in tablets:
            expect(tablet.page.locator(".stall:visible")).to_have_count(3)
            tablet.page.evaluate(EACH_COUNTER, misses)
        for name in NAMES:
            did[name]["keyed_wrong" if name in misses else "keyed_right"] += 1
        server.advance(2)

    def end_lesson():
        teacher.tap("End the lesson")
        teacher.tap("Yes, end it")
        expect(tablets[-1].prompt).to_have_text("The lesson is over. Well done!")

    with closing(School(server)) as school:
        school.enrol()
        teacher, projector = teacher_of(house, school), projector_of(house, school)
        teacher.tap("Everybody at once", exact=False)
        tablets = [house.device(JUST_THREE_COUNTERS) for _ in range(10)]
        for at, tablet in enumerate(tablets):
            tablet.page.goto(f"{house.url}?class={school.code}")
            tags = tablet.page.locator(".name-tags button:not([aria-disabled])")
            expect(tags.nth(3)).to_be_visible()
            tags.evaluate_all(TAP_NAMES, NAMES[3 * at : 3 * at + 3])
        teacher.sees("30 of 30 are in")
        teacher.tap("Start all")
        play(NAMES[::4])
        expect(projector.prompt).to_have_text("We served 30 customers!")
        projector.sees("It hatched!")
        assert violations(projector.page) == []
        assert [name for name in NAMES if name in projector.page.inner_text("main")] == []
        end_lesson()

        school.restart(after_ms=86_400_000)
        for screen in (*tablets, teacher):
            screen.page.reload()
        for tablet in tablets:
            expect(tablet.page.locator(".between-company svg")).to_have_count(3)
        assert violations(tablets[-1].page) == violations(teacher.page) == []
        teacher.tap("Potion shop: Everybody at once")
        teacher.sees("30 of 30 are in")

        # Two children have picked up each other's tablets.
        for tablet, comes, goes in ((tablets[0], NAMES[3], NAMES[0]), (tablets[1], NAMES[0], None)):
            tablet.tap("Menu")
            tablet.tap("Who is playing here?")
            tablet.tap(comes, exact=False)
            if goes:
                tablet.tap("Yes, that’s me")
                tablet.tap(f"Take {goes} off this device")
            tablet.tap("Ready!")
        for tablet, came in ((tablets[0], NAMES[3]), (tablets[1], NAMES[0])):
            expect(tablet.page.locator(f".stall[aria-label='{came}']")).to_be_attached()
            expect(tablet.page.locator(".stall")).to_have_count(3)
        play(NAMES[1::5])
        expect(counter(tablets[1], NAMES[0])).to_be_visible()
        end_lesson()

        report = school.get("report").json()["report"]["children"]
        assert {child["name"]: +Counter(child["alone"]) for child in report} == did
        assert {child["lessons"] for child in report} == {2}
        teacher.tap("See the report")
        teacher.sees("D’Arcy")
