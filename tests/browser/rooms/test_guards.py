"""The operator's key, and what the server's limits and policy look like from a page."""

import pytest
from playwright.sync_api import expect

from numberplay.web.limits.limiter import Limiter
from numberplay.web.limits.settings import Limits
from tests.browser.axe import violations
from tests.browser.screens import forgive, guard_with
from tests.support.chromium import PHONE
from tests.support.server import HandClock

pytestmark = pytest.mark.by_hand

KEY = "пять purple newts"


@pytest.fixture
def asked(house):
    guard_with(house, Limiter(key=KEY))
    screen = house.device(PHONE)
    screen.page.goto(house.url)
    screen.button("Numerus", exact=False).first.press("Enter")
    expect(screen.page.get_by_label("Server key")).to_be_focused()
    yield screen
    forgive(house, "403")


def test_the_key_is_asked_for_once_and_guests_need_none(house, asked):
    asked.page.keyboard.type("four purple newts\n")
    expect(asked.dialog.get_by_role("alert")).to_contain_text("not this server’s key")
    assert violations(asked.page) == []
    asked.page.keyboard.type(f"{KEY} \n")
    expect(asked.page.locator(".lobby")).to_be_visible()
    expect(asked.dialog).to_have_count(0)
    house.host("whotz", screen=asked)
    house.guest("Leo")
    asked.sees("Leo")


def test_a_mistyped_key_can_be_shown_and_mended(asked):
    asked.page.keyboard.type(f"{KEY}x\n")
    expect(asked.dialog.get_by_role("alert")).to_contain_text("not this server’s key")
    asked.tap("Show the key")
    field = asked.page.get_by_label("Server key")
    expect(field).to_have_attribute("type", "text")
    for key in ("ArrowRight", "End", "Backspace", "Enter"):
        field.press(key)
    expect(asked.page.locator(".lobby")).to_be_visible()


def test_closing_the_prompt_says_why_nothing_opened_and_gives_the_focus_back(asked):
    asked.page.keyboard.press("Escape")
    asked.sees("takes the server’s key")
    expect(asked.button("Numerus", exact=False).first).to_be_focused()


def test_a_changed_key_is_asked_for_again(house, asked):
    asked.page.keyboard.type(f"{KEY}\n")
    expect(asked.page.locator(".lobby")).to_be_visible()
    asked.page.wait_for_function("localStorage['numberplay.lastRoom']")
    asked.page.goto(house.url)
    asked.sees("Back to room")  # It has heard from the server, which may now restart.
    asked.page.wait_for_load_state("networkidle")
    guard_with(house, Limiter(key="another key entirely"))
    asked.tap("Whotz", exact=False)
    expect(asked.page.get_by_label("Server key")).to_be_focused()


def test_a_teacher_is_asked_for_the_key_and_keeps_the_names_typed(house):
    guard_with(house, Limiter(key=KEY))
    teacher = house.device()
    teacher.page.goto(f"{house.url}?teach")
    teacher.page.get_by_label("Paste or type").fill("Amara\nBruno\nChloé")
    teacher.tap("Use these 3 names")
    teacher.page.get_by_label("Server key").fill(KEY)
    teacher.tap("Unlock")
    teacher.tap("Mixed sums to 14", exact=False)
    teacher.sees("0 of 3 are in")
    forgive(house, "403")


def test_a_page_that_was_too_fast_reconnects_and_loses_no_move(house):
    limiter = Limiter(Limits(messages_per_minute=4), HandClock())
    guard_with(house, limiter)
    host = house.host("practice", ["Mia", "Leo", "Ava", "Sam"])
    expect(host.page.locator(".players bdi")).to_have_text(["Mia", "Leo", "Ava", "Sam"])
    assert limiter.counters.refusals["too_fast"] > 0
    house.complaints[:] = [each for each in house.complaints if "WebSocket" not in each]


def test_a_full_server_says_so(house):
    guard_with(house, Limiter(Limits(sockets=1)))
    house.host("practice")
    house.guest().sees("The server is full")


def test_the_browser_holds_the_page_to_the_policy(house):
    screen = house.device()
    screen.page.goto(house.url)
    blocked = screen.page.evaluate(
        """(elsewhere) => new Promise((resolve) => {
          const seen = [];
          addEventListener("securitypolicyviolation", (event) => {
            if (seen.push(event.effectiveDirective) === 2) resolve(seen.sort());
          });
          document.head.appendChild(document.createElement("script")).text = "0";
          new WebSocket(elsewhere);
        })""",
        f"ws://localhost:{house.server.port}/api/rooms/BCDG/socket",
    )
    assert blocked == ["connect-src", "script-src-elem"]
    forgive(house, "Content Security Policy")
