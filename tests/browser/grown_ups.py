"""The way into the grown-ups' page."""

import json

from tests.support.chromium import PHONE

DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def pass_gate(screen):
    words = screen.page.locator(".gate b").inner_text().split(", ")
    screen.page.get_by_role("textbox").fill("".join(str(DIGITS.index(each)) for each in words))


def grown_ups(screen):
    screen.page.goto(f"{screen.house.url}?family")
    pass_gate(screen)


def device_of(house, home, size=PHONE, **options):
    kept = [{"name": "numberplay.familyKey", "value": json.dumps(home.key)}]
    state = {"origins": [{"origin": house.url.rstrip("/"), "localStorage": kept}]}
    return house.device(size, storage_state=state, **options)


def saved_file(screen):
    with screen.page.expect_download() as saved:
        screen.tap("Save the family’s file")
    return saved.value.path().read_bytes()
