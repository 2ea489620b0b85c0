"""Both Numerus games, played to the end by somebody with a keyboard and a screen reader."""

import re

from playwright.sync_api import expect

from tests.browser.numerus.listener import LISTEN, Listener
from tests.browser.players import LINGER_S, OVER, card, is_over
from tests.browser.screens import NAMES

# Notes what a screen reader would say: words that are added to a live region already there.


def test_the_practice_game_by_keyboard_and_ear(house):
    player, memory = Listener(house, "practice"), {}
    for turn in range(200):
        if is_over(player.screen):
            break
        name = NAMES[turn % 2]
        lying = [int(re.search(r"\d+", each)[0]) for each in player.names("Ingredients")]
        brew = player.a_brew(memory)
        places = sorted(brew[2] if brew else sorted(lying, key=memory.__contains__)[:3])
        for place in places:
            player.press(f"Card {place}, face down")
            memory[place] = int(player.hears(rf"^Card {place} is (\d+), \w+ \w+\.$")[0])
        player.press(brew[0] if brew else "End turn")
        if brew:
            player.hears(r" \+ ".join(str(memory.pop(place)) for place in places) + f" = {brew[1]}")
        player.hears(f"{name} brewed it!" if brew else "Remember where they are")
        player.forget()
        house.server.advance(LINGER_S)
        following = f"{NAMES[1 - turn % 2]}, turn over a card"
        expect(player.screen.prompt).to_contain_text(re.compile(f"{following}|{OVER}"))
        if not is_over(player.screen):
            player.hears(following)
    player.hears_the_end(house)


def test_the_fast_game_by_keyboard_and_ear(house):
    player, values, brewed = Listener(house, "fast"), [], 0
    while not is_over(player.screen):
        player.forget()
        if not (brew := player.a_brew(dict(enumerate(values)))):
            left = len(house.state.table.pile)
            while len(house.state.table.pile) == left:
                house.server.advance(2)
            if not house.server.stored(house.code).playing:
                expect(player.screen.prompt).to_contain_text(re.compile(OVER))
                break
            values.append(int(player.hears(rf"^New card: (\d+), \w+ \w+\. {left - 1} left")[0]))
            continue
        potion, number, places = brew
        name, keys = [("Mia", "qwe"), ("Leo", "iop")][brewed % 2]
        if brewed % 3 or len(player.names("Potions")) < 3:
            player.press(f"{name} calls {number}$")
        else:
            player.page.keyboard.press(keys[player.names("Potions").index(potion)])
        player.hears("Who was first")
        house.server.advance(0.25)
        player.hears(f"{name}, tap the cards that make {number}")
        # The focus has gone to the first card. Each card is picked as Tab passes it.
        wanted = [values.pop(place) for place in sorted(places, reverse=True)]
        expect(player.page.locator(".board :focus")).to_be_visible()
        while wanted:
            if (value := int(player.focused.split(",")[0])) in wanted:
                wanted.remove(value)
                player.page.keyboard.press("Space")
            player.page.keyboard.press("Tab")
        player.press("Brew!")
        player.hears(f" = {number}$")
        player.hears(f"{name} brewed it!")
        house.server.advance(LINGER_S)
        expect(player.page.locator(".reveal")).to_be_hidden()
        brewed += 1
    player.hears_the_end(house)


def test_the_arrow_keys_go_from_card_to_card(house):
    player = Listener(house, "practice")
    player.go_to("Card 1,")
    for key, place in (("Right", 2), ("Down", 6), ("Left", 5), ("Left", 5), ("Up", 1)):
        player.page.keyboard.press(f"Arrow{key}")
        assert player.focused == f"Card {place}, face down"


def test_the_focus_stays_on_a_card_while_others_play_and_a_pause_is_announced(house):
    host, guest = house.host("practice", ["Mia"]), house.device()
    guest.page.add_init_script(LISTEN)
    house.guest("Leo", guest)
    host.start()
    card(guest, 5).focus()
    for place in (5, 6):
        card(host, place).tap()
    host.tap("End turn")
    guest.sees("Remember")
    house.server.advance(LINGER_S)
    guest.sees("Leo, turn over a card")
    expect(card(guest, 5)).to_be_focused()
    assert any(each.startswith("Card 7 is") for each in guest.page.evaluate("heard"))
    host.tap("Menu")
    host.tap("Pause")
    expect(guest.prompt).to_be_focused()
    assert "Paused" in guest.page.evaluate("heard")
