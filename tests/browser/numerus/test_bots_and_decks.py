import re

from playwright.sync_api import expect

from numberplay.games.numerus.decks.deck_file import read_deck
from tests.browser.layout import fits
from tests.browser.players import card, is_over, open_potions, practice_turn
from tests.browser.screens import NAMES
from tests.games.numerus.tables import FILE


def test_a_child_alone_turns_a_card_against_a_bot_in_three_taps(house):
    phone = house.device()
    phone.page.goto(house.url)
    phone.tap("Numerus", exact=False)
    phone.tap("Play a bot")
    card(phone, 0).tap()
    expect(phone.prompt).to_have_text("Fox, turn over another")
    phone.sees("Pip: 0 points")


def test_a_whole_fair_game_against_a_bot_gives_the_child_reminders(house):
    tablet = house.host("practice", ["Mia"])
    tablet.tap("Add a bot")
    tablet.tap("Hard")
    tablet.page.get_by_label("Fair play").check()
    tablet.start()
    reminded = 0
    while not is_over(tablet):
        ghosts = tablet.button("it was", exact=False).all()
        if ghosts and not reminded:
            fits(tablet)
        reminded += len(ghosts)
        practice_turn(tablet, "Mia", memory={})
        house.server.advance(20)
        expect(tablet.prompt).to_have_text(re.compile("Mia, turn over a card|wins!"))
    expect(tablet.prompt).to_have_text("Ember wins!")
    assert reminded


def test_a_bot_plays_the_fast_game_through_a_restart(house):
    tablet = house.host("fast", ["Mia"])
    tablet.tap("Play a bot")
    expect(tablet.button("Menu")).to_be_visible()
    house.server.advance(60)
    house.server.restart()
    tablet.sees("Get ready!")
    house.server.advance(600)
    expect(tablet.prompt).to_have_text("Pip wins!")
    house.complaints[:] = [each for each in house.complaints if "WebSocket connection" not in each]


def test_a_bot_stands_in_for_a_player_who_has_gone(house):
    host = house.host("practice", ["Mia"])
    guest = house.guest("Leo")
    host.settings({"Then a bot plays for them": True})
    host.start()
    host.page.close()
    guest.sees("Waiting for Mia")
    house.server.advance(30)
    guest.sees("A bot is playing for Mia")


def test_a_host_plays_a_shipped_deck(house):
    tablet = house.host("practice", NAMES[:2])
    tablet.settings({"Deck": "Bonds to 10"})
    tablet.start()
    assert [number for _, number, _ in open_potions(tablet)] == [10, 10, 10]


def test_a_host_makes_a_deck_saves_it_and_finds_it_in_the_next_room(house):
    tablet = house.host("practice", NAMES[:2])
    tablet.tap("More")
    tablet.tap("Your own decks", exact=False)
    tablet.tap("Make a deck")
    tablet.page.get_by_label("Lowest potion").select_option(label="14")
    tablet.page.get_by_label("Name").fill('<b>"Алёна"')
    tablet.tap("Use this deck")
    tablet.sees("The lowest potion cannot be above the highest")
    assert "400" in house.complaints.pop()
    tablet.page.get_by_label("Highest potion").select_option(label="16")
    tablet.tap("Use this deck")
    expect(tablet.button("Forget this deck")).to_be_visible()
    with tablet.page.expect_download() as download:
        tablet.tap("Save as a file")
    saved = read_deck(download.value.path().read_bytes())
    assert (saved.name, {each.number for each in saved.potions}) == ('<b>"Алёна"', {14, 15, 16})
    house.host("fast", NAMES[2:4], tablet).settings({"Your own decks": saved.name})
    tablet.start()
    assert {number for _, number, _ in open_potions(tablet)} <= {14, 15, 16}


def test_a_host_uploads_a_deck_and_is_told_what_is_wrong_with_a_bad_one(house):
    tablet = house.host("practice", NAMES[:2])
    tablet.tap("More")
    tablet.tap("Your own decks", exact=False)
    for text, words in [
        (FILE.replace("= 8", "= 9"), "Potion 2 can never be brewed"),
        (FILE * 9000, "32 kB at most"),
    ]:
        tablet.upload("Upload", text.encode("utf-8-sig"))
        tablet.sees(words)
        assert "Failed to load resource" in house.complaints.pop()
    tablet.upload("Upload", FILE.encode("utf-8-sig"))
    expect(tablet.button("Forget this deck")).to_be_visible()
    tablet.choose({})
    tablet.choose({})
    tablet.start()
    expect(tablet.page.locator(".board-card")).to_have_count(3)


def test_what_was_wrong_with_a_deck_is_said_only_where_it_happened(house):
    tablet = house.host("practice")
    tablet.tap("More")
    tablet.tap("Your own decks", exact=False)
    tablet.upload("Upload", b"name = [")
    tablet.sees("cannot be read")
    tablet.tap("Make a deck")
    expect(tablet.dialog.last).not_to_contain_text("cannot be read")
    tablet.page.get_by_label("Lowest potion").select_option(label="14")
    tablet.tap("Use this deck")
    tablet.sees("cannot be above the highest")
    tablet.choose({})
    expect(tablet.dialog.last).not_to_contain_text("cannot be above the highest")
    house.complaints[:] = [each for each in house.complaints if "400" not in each]
