"""Ending a practice turn with a brew lying open."""

import pytest
from msgspec.structs import replace

from numberplay.engine.inputs import Skip
from tests.games.numerus.tables import COLOUR, SIMPLIFIED, STANDARD, PracticeGame, potion


def opened(player, *places):
    potions = [potion(7), potion(7, points=3), potion(8, takes=3)]
    game = PracticeGame([4, 3, 5, 1], potions, players=(player, STANDARD))
    game.flip(*places)
    return game


@pytest.mark.parametrize(
    ("player", "places", "missed"),
    [
        (STANDARD, (0, 1), [(7, 3)]),
        (STANDARD, (0, 1, 3), [(8, 1)]),
        (STANDARD, (0, 1, 2), []),
        (STANDARD, (1, 2), []),
        (SIMPLIFIED, (1, 2), [(8, 1)]),
        (COLOUR, (0, 1), []),
    ],
)
def test_a_brew_is_missed_if_all_the_open_cards_make_one_at_that_level(player, places, missed):
    game = opened(player, *places)
    game.end_turn()
    assert [(each.potion.number, each.potion.points) for each in game.events] == missed
    assert (game.scores, game.view().verdict) == ([0, 0], None)


def test_a_missed_brew_says_who_missed_which_cards_and_with_what_help():
    game = opened(replace(STANDARD, hints=True), 1, 0)
    game.wait(4000)
    game.end_turn()
    [event] = game.events
    assert [card.value for card in event.ingredients] == [3, 4]
    assert (event.seat, event.took_ms, event.helped) == (0, 4000, True)


def test_a_player_whom_the_host_skips_has_missed_nothing():
    game = opened(STANDARD, 0, 1)
    game.apply(Skip(0))
    assert game.events == []
