"""A child at a counter of the shop, who knows only what the page shows."""

import secrets
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.screens import NAMES
from tests.support.device import Device

TRY = """async (stall, right) => {
  const until = async (holds) => {
    while (!holds()) await new Promise((resolve) => setTimeout(resolve, 20));
  };
  const press = async (button) => {
    await until(() => !button.ariaDisabled);
    button.click();
    await new Promise((resolve) => setTimeout(resolve));
  };
  const [left, total] = stall.querySelector(".slate-sum > .equation").textContent.split("=");
  const holds = (...blanks) => {
    const [sum, made] = [left, total].map((side) => side.replace(/\\?/g, () => blanks.shift()));
    const sign = sum.match(/\\D/);
    const join = (a, b) => ({ "+": a + b, "−": a - b, "×": a * b, "÷": a / b })[sign];
    return sum.split(/\\D/).map(Number).reduce(join) === Number(made);
  };
  const cards = [...stall.querySelectorAll(".tray > [aria-pressed=false]")];
  let buttons;
  if (cards.length > 0) {
    const pairs = cards.flatMap((one, at) => cards.slice(at + 1).map((other) => [one, other]));
    const picks = left.match(/\\?/g).length > 1 ? pairs : cards.map((card) => [card]);
    buttons = picks.find((pick) => holds(...pick.map((card) => card.ariaLabel)) === right);
  } else {
    const answer = [...Array(145).keys()].find((each) => holds(each)) + (right ? 0 : 1);
    const keys = [...stall.querySelectorAll(".number-pad > button")];
    buttons = [...String(answer)].map((digit) => keys.find((key) => key.textContent === digit));
  }
  const picture = stall.querySelector(".slate-picture");
  for (const button of [...buttons, stall.querySelector("[data-tone=green]")]) await press(button);
  await until(() => (right ? !picture.isConnected : stall.querySelector(".help-card")));
}"""
"""A function of the counter and of whether to get it right. An order is missed once at most."""


def counter(screen, name):
    return screen.page.get_by_role("region", name=name, exact=True)


def tell_age(screen, name, age):
    counter(screen, name).get_by_role("button", name=str(age)).tap()
    expect(counter(screen, name).locator(".slate-sum")).to_be_visible()


def try_order(screen, name, right=True):
    expect(counter(screen, name).locator(".slate-sum")).to_be_visible()
    counter(screen, name).evaluate(TRY, right)


def open_shop(house, children, screen, **settings):
    """For players who have no record."""
    token = secrets.token_hex(24)
    opened = house.server.http.post("/api/rooms", json={"game": "shop", "token": token})
    house.code = opened.json()["code"]
    with closing(Device(house.server.port, house.code, token)) as host:
        host.connect()
        for name, creature in zip(NAMES[:children], ("fox", "owl", "frog", "cat"), strict=False):
            host.do("Join", name=name, creature=creature)
        assert host.configure("shop", **settings) is None
        host.do("Start")
        screen.enter_as(token, f"{house.url}?room={house.code}")
        expect(counter(screen, "Mia")).to_be_visible()
    return screen
