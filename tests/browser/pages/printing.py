"""Pages that are made to be printed."""

import re

from playwright.sync_api import expect

from tests.support.chromium import TABLET

MEASURE = """() => [...document.querySelectorAll(".print-page")].map((page) => {
  const box = page.getBoundingClientRect();
  const out = [...page.querySelectorAll("div, p, li, small")].filter((each) => {
    const { right, bottom } = each.getBoundingClientRect();
    return right > box.right + 2 || bottom > box.bottom + 1;
  });
  return [out.length, (box.width * 25.4) / 96, (box.height * 25.4) / 96];
})"""


def opened(house, query, pages, size=TABLET):
    screen = house.device(size)
    screen.page.goto(f"{house.url}?{query}")
    expect(screen.button(f"Print {pages} pages")).to_be_enabled()
    return screen


def pages_in(pdf):
    return len(re.findall(rb"/Type\s*/Page\b", pdf))
