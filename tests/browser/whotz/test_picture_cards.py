"""The pictures of Whotz, all seen together on their printed cards."""

import pytest
from playwright.sync_api import expect

from numberplay.arithmetic.operations import Operation
from numberplay.games.whotz.pictures.gallery import PICTURES
from numberplay.games.whotz.referee.fouls.judging import judge
from tests.browser.axe import violations
from tests.browser.pages.printing import MEASURE, opened, pages_in
from tests.support.chromium import PHONE

# A part counts if it is on the canvas, and is what a finger finds at some point of it.
READ_CARDS = """(cards) => cards.map((card) => {
  card.scrollIntoView({ block: "center" });
  const { left, top, width, height } = card.querySelector("svg").getBoundingClientRect();
  const steps = Array.from({ length: 12 }, (_, step) => (step + 0.5) / 12);
  const parts = [...card.querySelectorAll(".picture-part")];
  const seen = parts.filter((part) => {
    const box = part.getBoundingClientRect();
    const spot = (x, y) => [box.x + x * box.width, box.y + y * box.height];
    const spots = steps.flatMap((x) => steps.map((y) => spot(x, y)));
    const inside = ([x, y]) => x > left && x < left + width && y > top && y < top + height;
    return spots.some((each) => inside(each) && part.contains(document.elementFromPoint(...each)));
  });
  const [kind, name] = [card.firstChild.textContent, card.lastChild.textContent];
  const numerals = card.querySelectorAll("text").length;
  return [card.dataset.picture, { drawn: parts.length, seen: seen.length, kind, name, numerals }];
})"""


def test_every_picture_shows_as_many_parts_as_its_value_and_no_numeral(house):
    page = opened(house, "print=whotz&pictures", 6).page
    cards = dict(page.locator(".print-picture").evaluate_all(READ_CARDS))
    counts = {name: (card["drawn"], card["seen"], card["numerals"]) for name, card in cards.items()}
    assert counts == {each.name: (each.value, each.value, 0) for each in PICTURES}
    labels = {(each.kind, cards[each.name]["kind"]) for each in PICTURES}
    assert len(labels) == len(dict(labels)) == len({label for _, label in labels})
    assert violations(page) == []


@pytest.mark.parametrize("language", ["en", "es", "ru"])
def test_the_cards_fit_three_more_pages_and_no_name_is_a_foul(house, language):
    page = house.device(PHONE, locale=language).page
    page.goto(f"{house.url}?print=whotz&pictures")
    expect(page.locator(".print-page")).to_have_count(6)
    names = page.locator(".print-picture figcaption").all_text_contents()
    assert len(set(names)) == len(PICTURES)
    assert [name for name in names if judge(name, [1], Operation.ADD, language=language)] == []
    page.emulate_media(media="print")
    page.evaluate("document.fonts.ready")
    assert [sticking_out for sticking_out, _, _ in page.evaluate(MEASURE)] == [0] * 6
    assert pages_in(page.pdf(format="Letter")) == 6
