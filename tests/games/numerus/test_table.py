"""What holds in both games."""

import pytest

from numberplay.engine.inputs import Stop
from numberplay.engine.standings import AnyMerit, Praise
from numberplay.games.numerus import fast, practice
from numberplay.games.numerus.decks.kit import shipped_deck
from numberplay.games.numerus.ending import NumerusMerit
from numberplay.games.numerus.settings import NumerusPlayer
from tests.games.numerus.tables import STANDARD, FastGame, potion, start
from tests.support.play import refused

both_games = pytest.mark.parametrize("rules", [practice, fast])


def test_the_standard_deck_has_18_potions_and_42_ingredients():
    assert (len(shipped_deck().potions), len(shipped_deck().ingredients)) == (18, 42)


def test_the_standard_deck_can_be_brewed_to_the_last_card():
    deck = shipped_deck()
    assert sum(each.cards for each in deck.potions) == len(deck.ingredients)
    assert sum(each.number for each in deck.potions) == sum(card.value for card in deck.ingredients)


def test_the_standard_deck_can_deal_the_printed_examples():
    deck = shipped_deck()
    assert {(7, 2), (8, 3)} <= {(each.number, each.cards) for each in deck.potions}
    assert {1, 3, 4, 5} <= {card.value for card in deck.ingredients}


@both_games
def test_three_potions_are_open_at_the_start(rules):
    table = rules.new(start()).table
    assert (len(table.open_potions), len(table.potion_pile)) == (3, 15)


@both_games
def test_two_to_six_can_play(rules):
    for count in (2, 6):
        assert len(rules.new(start([STANDARD] * count)).table.players) == count
    with refused("too_few_players", least=2):
        rules.new(start([STANDARD]))
    with refused("too_many_players", most=6):
        rules.new(start([STANDARD] * 7))


@both_games
def test_the_seed_decides_the_deal(rules):
    first, again, other = (rules.new(start(seed=seed)) for seed in "aab")
    assert first == again
    assert first.table.pile != other.table.pile
    assert first.table.potion_pile != other.table.potion_pile


@both_games
def test_an_impossible_setting_is_refused_by_name(rules):
    with refused("bad_setting", setting="linger_s", least=1, most=15):
        rules.new(start(linger_s=0))
    with refused("bad_setting", setting="show_s"):
        rules.new(start([STANDARD, NumerusPlayer(show_s=-1)]))


def test_most_points_wins_and_not_most_potions():
    game = FastGame([1, 1, 2, 2, 4, 3], [potion(2), potion(4), potion(7, points=3)])
    game.claim(0, 2, 0, 1)
    game.claim(0, 4, 2, 3)
    game.claim(1, 7, 4, 5)
    assert (game.scores, game.standings.winners) == ([2, 3], (1,))


def test_a_tie_is_a_shared_win():
    game = FastGame([1, 1, 2, 2], [potion(2), potion(4)], players=[STANDARD] * 3)
    game.claim(0, 2, 0, 1)
    game.claim(2, 4, 2, 3)
    assert game.standings.winners == (0, 2)


def test_everybody_is_praised_for_something_true():
    game = FastGame([4, 3, 1, 1, 5, 5], [potion(7), potion(2), potion(6)], [1], [STANDARD] * 4)
    game.claim(0, 7, 0, 1)
    game.claim(1, 2, 2, 3)
    game.claim(2, 6, 4, 5)
    game.apply(Stop())
    assert game.standings.praise == (
        Praise(NumerusMerit.BIGGEST_POTION, 7),
        Praise(NumerusMerit.POTIONS, 1),
        Praise(NumerusMerit.TRIES, 1),
        Praise(AnyMerit.JOINED_IN, 1),
    )
