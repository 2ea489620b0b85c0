import pytest

from numberplay.engine.inputs import Adjust, Away, Back, Skip, Stop, WrapUp
from numberplay.games.numerus import practice
from numberplay.games.numerus.brewing import Flaw
from numberplay.games.numerus.decks.deck import Deck
from numberplay.games.numerus.decks.kit import ChosenDeck
from numberplay.games.numerus.practice.state import Claim, EndTurn, Flip
from numberplay.games.numerus.settings import NumerusPlayer
from numberplay.records.events import IngredientCard, PotionCard, PotionClaimed
from tests.games.numerus.tables import (
    BLUE,
    COLOUR,
    SIMPLIFIED,
    STANDARD,
    YELLOW,
    PracticeGame,
    cards,
    potion,
    start,
)
from tests.support.play import refused

POTIONS = [potion(7, points=2), potion(8, takes=3), potion(9), potion(6)]


@pytest.fixture
def game():
    return PracticeGame([4, 3, 1, 5, 4], POTIONS, pile=[2, 6, 1])


def test_sixteen_ingredients_lie_face_down():
    view = practice.view(practice.new(start()), frozenset({0}))
    assert (view.places, view.opened, view.table.cards_left) == ((True,) * 16, (), 26)


def test_everyone_sees_an_opened_card(game):
    game.flip(1)
    for view in (game.view(0), game.view(1), game.view()):
        assert [(each.place, each.card.value) for each in view.opened] == [(1, 3)]


def test_a_card_keeps_its_place_until_it_is_used(game):
    game.claim(0, 1)
    game.time_out()
    game.idle_turns(1)
    assert game.state.table.places[2:] == cards(1, 5, 4)


def test_a_turn_opens_two_cards_before_claiming_or_ending(game):
    game.flip(0)
    with refused("open_two_first"):
        game.claim()
    with refused("open_two_first"):
        game.end_turn()


def test_a_third_card_may_be_opened_but_never_a_fourth(game):
    game.flip(0, 1, 2)
    assert game.view(0).may == ("claim",)
    with refused("no_fourth_card"):
        game.flip(3)


def test_the_simplified_level_still_opens_three_at_most():
    game = PracticeGame([2, 2, 2, 1, 5], POTIONS, players=[SIMPLIFIED] * 2)
    with refused("no_fourth_card"):
        game.flip(0, 1, 2, 3)


def test_a_claim_uses_all_the_opened_cards(game):
    game.claim(0, 1, 2)
    assert (game.state.verdict.total, game.state.verdict.flaw) == (8, Flaw.TOTAL)


def test_one_potion_a_turn_at_most(game):
    game.claim(0, 1)
    with refused("too_late"):
        game.act(0, Claim(0, 1))


def test_a_brew_scores_discards_refills_and_opens_a_new_potion(game):
    game.claim(0, 1)
    game.time_out()
    table = game.state.table
    assert table.players[0].potions == (POTIONS[0],)
    assert table.discards == cards(4, 3)
    assert table.places == cards(2, 6, 1, 5, 4)
    assert table.slots == (potion(6), *POTIONS[1:3])
    assert (game.view().opened, game.state.active, game.scores) == ((), 1, [2, 0])


def test_a_wrong_claim_ends_the_turn_and_the_cards_turn_back(game):
    game.claim(0, 3)
    with refused("too_late"):
        game.act(0, Claim(0, 2))
    game.time_out()
    assert (game.view().opened, game.state.active, game.scores) == ((), 1, [0, 0])
    assert game.state.table.places == cards(4, 3, 1, 5, 4)


@pytest.mark.parametrize(
    ("options", "shown_ms"), [({}, 2500), ({"linger_s": 4}, 4000), ({"slow": True}, 5000)]
)
def test_opened_cards_stay_visible_for_a_moment(options, shown_ms):
    game = PracticeGame([4, 3, 1], POTIONS, **options)
    game.flip(0, 2)
    game.end_turn()
    game.wait(shown_ms - 1)
    assert len(game.view().opened) == 2
    game.wait(1)
    assert game.view().opened == ()


@pytest.mark.parametrize(
    ("player", "places", "slot", "flaw"),
    [
        (STANDARD, (0, 3), 0, Flaw.TOTAL),
        (STANDARD, (3, 1), 1, Flaw.COUNT),
        (COLOUR, (0, 1), 0, Flaw.COLOUR),
        (SIMPLIFIED, (3, 1), 1, None),
    ],
)
def test_everyone_sees_the_sum_and_which_condition_failed(player, places, slot, flaw):
    table = [4, 3, 1, 5]
    game = PracticeGame(table, POTIONS, players=[player, STANDARD])
    game.claim(*places, slot=slot)
    verdict = game.view().verdict
    assert verdict.cards == cards(*(table[place] for place in places))
    assert (verdict.total, verdict.flaw) == (sum(table[place] for place in places), flaw)


def test_levels_mix_in_one_game():
    game = PracticeGame([5, 3, 4], POTIONS, players=[STANDARD, SIMPLIFIED])
    for _ in range(2):
        game.claim(0, 1, slot=1)
        game.time_out()
    assert game.scores == [0, 1]


def test_the_child_does_the_sum(game):
    game.flip(0, 1)
    assert (game.view(0).guide.total, game.view(0).guide.slots) == (None, ())


def test_hints_show_the_total_and_the_potion_to_that_player_alone():
    game = PracticeGame([4, 3, 1], POTIONS, players=[NumerusPlayer(hints=True), STANDARD])
    game.flip(0, 1)
    assert (game.view(0).guide.total, game.view(0).guide.slots) == (7, (0,))
    assert game.view(1).guide is game.view().guide is None


def test_the_game_ends_when_no_potion_is_left():
    game = PracticeGame([4, 3, 1, 1], [potion(7)], pile=[1, 2])
    game.claim(0, 1)
    game.time_out()
    assert game.standings.ending == "no_potions"
    with refused("game_over"):
        game.flip(2)


@pytest.mark.parametrize(("second", "ending"), [(STANDARD, "no_brew"), (SIMPLIFIED, None)])
def test_an_empty_pile_ends_the_game_unless_somebody_could_brew_at_their_level(second, ending):
    game = PracticeGame([4, 3, 6, 2], POTIONS[:2], players=[STANDARD, second])
    game.claim(0, 1)
    game.time_out()
    assert game.standings.ending == ending


def test_could_brew_means_the_players_who_are_present():
    game = PracticeGame([6, 2], [potion(8, takes=3)], players=[STANDARD, SIMPLIFIED])
    game.apply(Away(1))
    assert game.standings.ending == "no_brew"


def test_extra_cards_are_laid_face_down_until_somebody_could_brew():
    pile = [1, (3, YELLOW), 5]
    game = PracticeGame([(4, BLUE), 3], [potion(7)], pile, players=[COLOUR] * 2)
    game.idle_turns(1)
    assert (game.view().places, game.view().opened) == ((True,) * 4, ())
    assert game.state.table.pile == cards(5)


def test_four_rounds_without_a_brew_end_the_game_and_show_one():
    game = PracticeGame([1, 4, 3], [potion(7)], players=[STANDARD] * 3)
    game.idle_turns(11)
    assert game.standings.ending is None
    game.idle_turns(1)
    assert game.standings.ending == "not_found"
    assert game.view().phase.missed.cards == cards(4, 3)


def test_the_four_rounds_count_from_the_last_brew():
    game = PracticeGame([1, 4, 3, 5, 4], [potion(7), potion(9)])
    game.idle_turns(7)
    game.claim(1, 2)
    game.time_out()
    game.idle_turns(7)
    assert game.standings.ending is None
    game.idle_turns(1)
    assert game.standings.ending == "not_found"


def test_rounds_without_a_brew_do_not_count_while_the_pile_lasts(game):
    game.idle_turns(20)
    assert game.standings.ending is None


def test_a_deck_with_a_four_card_potion_is_for_the_fast_game_only():
    deck = Deck("Long", (potion(10, takes=4),), cards(1, 2, 3, 4))
    with refused("fast_only_deck"):
        practice.new(start()._replace(kit=ChosenDeck(deck)))


@pytest.mark.parametrize(
    ("seat", "action", "reason"),
    [
        (1, Flip(0, 2), "not_your_turn"),
        (0, Flip(0, 0), "already_open"),
        (0, Flip(0, -1), "no_such_card"),
        (0, Flip(0, 99), "no_such_card"),
        (0, Claim(0, -1), "no_such_potion"),
        (0, EndTurn(7), "too_late"),
    ],
)
def test_an_impossible_move_is_refused_by_name(game, seat, action, reason):
    game.flip(0, 1)
    with refused(reason):
        game.act(seat, action)


def test_an_absent_player_is_skipped_until_they_return():
    game = PracticeGame([4, 3, 1], POTIONS, [1], players=[STANDARD] * 3)
    game.flip(0)
    game.apply(Away(0))
    assert (game.state.active, game.view().opened) == (1, ())
    game.idle_turns(2)
    assert game.state.active == 1
    game.apply(Back(0))
    game.idle_turns(2)
    assert game.state.active == 0


def test_the_host_can_skip_an_idle_player(game):
    game.apply(Skip(0))
    assert game.state.active == 1
    with refused("nothing_to_skip"):
        game.apply(Skip(0))


def test_a_level_changes_between_moves_and_not_during_one(game):
    game.flip(3)
    with refused("mid_move"):
        game.apply(Adjust(0, SIMPLIFIED))
    game.apply(Adjust(1, SIMPLIFIED))
    game.apply(Skip(0))
    game.claim(3, 1, slot=1)
    assert game.scores == [0, 1]


def test_after_the_time_limit_the_round_is_finished():
    game = PracticeGame([4, 3, 1], POTIONS, [1], players=[STANDARD] * 3)
    game.idle_turns(1)
    game.apply(WrapUp())
    game.idle_turns(1)
    assert (game.standings.ending, game.state.active) == (None, 2)
    game.idle_turns(1)
    assert game.standings.ending == "time_limit"


def test_ending_early_keeps_the_scores_as_they_stand(game):
    game.claim(0, 1)
    game.apply(Stop())
    assert (game.standings.ending, game.scores, game.standings.winners) == ("stopped", [2, 0], (0,))


def test_a_claim_is_recorded_whole(game):
    game.wait(4200)
    game.claim(0, 3)
    ingredients = (IngredientCard(4, "red"), IngredientCard(5, "red"))
    seven = PotionCard(7, 2, "green", 2)
    assert game.events == [PotionClaimed(0, "standard", seven, ingredients, "total", 4200, False)]
