"""A child who plays Whotz in pictures, and cannot read."""

from itertools import product

from playwright.sync_api import expect

PARTS = "(all) => all.map((each) => each.querySelectorAll('.picture-part').length)"

GREEN = "button[data-tone=green]"


class Child:
    """Counts what is drawn, knows the digits, and taps what is green."""

    def __init__(self, screen):
        self.find = screen.page.locator

    def key_in(self, number):
        for digit in str(number):
            self.find(".number-pad > button", has_text=digit).tap()
        self.find(f".number-pad {GREEN}").tap()

    def count_dots(self):
        dots = self.find(".hand .bug path:last-child")
        expect(dots).to_have_count(2)
        return [each.get_attribute("d").count("M") for each in dots.all()]

    def count_clue(self):
        pictures = self.find(".clue-bubble[data-sent] .picture")
        expect(pictures.first).to_be_visible()
        total, *others = pictures.evaluate_all(PARTS)
        signs = self.find(".clue-bubble b").all_inner_texts()
        for sign, value in zip(signs, others, strict=True):
            total += value if sign == "+" else -value
        return total

    def tray(self):
        expect(self.find(".picture-tray")).to_be_visible()
        return self.find(".picture-tray .picture").evaluate_all(PARTS)

    def build(self, values):
        tray = self.tray()
        for at, value in enumerate(values):
            if at:
                self.find(".tray-signs button", has_text="+").tap()
            self.find(".picture-tray button").nth(tray.index(value)).tap()

    def think(self, tiles):
        fair = [value for value in self.tray() if value not in tiles]
        ways = (way for count in (2, 1, 3, 4) for way in product(fair, repeat=count))
        return next(way for way in ways if sum(way) == sum(tiles))

    def describe(self, tiles):
        self.build(self.think(tiles))
        self.find(f".controls {GREEN}").tap()

    def sees_in_jar(self, bugs):
        expect(self.find(".jar b")).to_have_text(str(bugs))
