"""The way into the grown-ups' page."""

DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def pass_gate(screen):
    words = screen.page.locator(".gate b").inner_text().split(", ")
    screen.page.get_by_role("textbox").fill("".join(str(DIGITS.index(each)) for each in words))


def grown_ups(screen):
    screen.page.goto(f"{screen.house.url}?family")
    pass_gate(screen)
