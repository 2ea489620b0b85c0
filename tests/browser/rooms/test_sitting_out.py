"""A player who sits out, in a real browser."""

from playwright.sync_api import expect

from tests.browser.layout import fits
from tests.support.chromium import PHONE


def test_a_seventh_player_is_told_the_truth_and_gets_a_turn(house):
    host = house.host("practice", ["Mia", "Leo", "Ava", "Sam", "Zoë", "Kit"])
    late = house.guest("Noor", house.device(PHONE))
    host.start()
    late.sees("You are sitting out.")
    fits(late)
    late.tap("Put Noor in the next game")
    late.sees("You play in the next game.")
    host.end_game()
    host.sees("Sitting out the next game: Kit.")
    host.tap("Play again")
    expect(late.page.locator(".scores")).to_contain_text("Noor")
