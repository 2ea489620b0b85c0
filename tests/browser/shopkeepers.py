"""A child at a counter of the shop, who knows only what the page shows."""

from playwright.sync_api import expect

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
