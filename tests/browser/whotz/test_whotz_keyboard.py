"""Whotz by keyboard alone: the focus is never lost, and each move is announced."""

import re

from playwright.sync_api import expect

from numberplay.games.whotz.referee.guessing import guess
from tests.browser.axe import violations
from tests.browser.players import tiles
from tests.browser.screens import NAMES
from tests.browser.whotz.keyboard import announces, enter, press, work_out
from tests.browser.whotz.with_bots import finished, next_clue, run_until


def ends_with(screen, headline):
    expect(screen.prompt).to_contain_text(headline)
    expect(screen.prompt).to_be_focused()


def agree(house, screen):
    house.server.advance(60)
    announces(screen, re.compile("caught|got away"))
    assert violations(screen.page) == []
    press(screen, "Agreed!")


def test_a_whole_game_with_a_bot(house):
    screen = house.device(has_touch=False)
    screen.page.goto(house.url)
    press(screen, "Whotz")
    house.code = screen.room_code
    press(screen, "More")
    screen.page.get_by_role("radio", name="Aloud").press("ArrowRight")
    screen.page.keyboard.press("Escape")
    press(screen, "Play with a bot")
    for _ in range(2):
        announces(screen, "Pip describes")
        press(screen, "I’m ready!")
        for hand in range(2):
            clue = next_clue(house, screen)
            announces(screen, clue)
            expect(screen.page.get_by_role("group", name="Number pad")).to_be_focused()
            if hand == 0:
                enter(screen, 999)
                announces(screen, "Fox: not 999")
                house.server.advance(2)
                expect(screen.button("Enter")).to_be_visible()
                screen.page.keyboard.type(str(guess(clue).answer))
                expect(screen.button("Enter")).to_be_enabled()
                screen.page.keyboard.press("Enter")
            else:
                enter(screen, guess(clue).answer)
            expect(screen.page.get_by_role("list", name="Clues")).to_be_hidden()
            announces(screen, "Got it!")
        agree(house, screen)

        press(screen, "Show my bugs")
        work_out(screen)
        box = screen.page.get_by_label("Your clue")
        expect(box).to_be_focused()
        expect(screen.button("Send")).to_be_enabled()
        enter(screen, "some number")
        announces(screen, "The words to change: number.")
        total = sum(work_out(screen))
        press(screen, "Idea")
        announces(screen, "You could start with")
        box.fill(finished(box.input_value(), total))
        press(screen, "Send")
        expect(box).to_have_value("")
        run_until(house, lambda state: state.turn_score)
        announces(screen, "How Pip got the last one")
        agree(house, screen)
    ends_with(screen, "together!")


def test_a_whole_game_aloud_with_an_opponent_who_calls_and_strikes(house):
    host = house.host("whotz", NAMES[:1])
    screens = [host, *(house.guest(name) for name in NAMES[1:2])]
    for screen, name in zip(screens, NAMES[2:4], strict=True):
        screen.add(name)
    host.settings({"Turns for each team": "1"})
    press(host, "Start")
    for _ in range(2):
        host.sees(re.compile("Pass to|getting ready"))
        describer, opponent = screens if house.state.team == 0 else screens[::-1]
        press(describer, "Show my bugs")
        work_out(describer)
        press(opponent, "Peek")
        assert tiles(opponent) == tiles(describer)
        assert violations(describer.page) == violations(opponent.page) == []
        press(opponent, "Foul")
        press(opponent, "Said a number")
        for screen in screens:
            announces(screen, "Foul: Said a number")
        expect(opponent.button("Foul")).to_be_focused()
        work_out(describer)
        press(describer, "Got it!")
        for screen in screens:
            announces(screen, "Got it!")
        expect(opponent.button("Foul")).to_be_focused()
        house.server.advance(60)
        press(opponent, "Strike the set")
        press(opponent, "Counted up or down")
        announces(opponent, "got away")
        expect(opponent.button("Undo the strike", exact=False)).to_be_focused()
        assert violations(describer.page) == violations(opponent.page) == []
        press(opponent, "Agreed!")
        expect(host.page.locator(".review")).to_be_hidden()
    for screen in screens:
        ends_with(screen, "shares the win")
