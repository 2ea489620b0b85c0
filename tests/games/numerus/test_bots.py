from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from numberplay.engine.bots import Moment, Skill
from numberplay.engine.inputs import Skip
from numberplay.engine.simulation import confidence_interval
from numberplay.games.numerus.bots.simulation import Entrant, brews_in, play_numerus
from numberplay.games.numerus.brewing import Level
from numberplay.games.numerus.decks.kit import shipped_deck
from numberplay.games.numerus.entry import FAST, PRACTICE
from numberplay.games.numerus.practice.state import Flip
from numberplay.records.events import PotionClaimed
from tests.games.numerus.tables import FastGame, PracticeGame, potion

EASY, MEDIUM, HARD = Skill
both_games = pytest.mark.parametrize("rules", [PRACTICE, FAST], ids=["practice", "fast"])


def games(rules, skills, count, level=Level.STANDARD, fair=False):
    entrants = [Entrant(skill, level) for skill in skills]
    return [
        play_numerus(rules, entrants, str(seed), shipped_deck(), fair=fair) for seed in range(count)
    ]


def claims_in(game):
    return [each for each in game.events if isinstance(each, PotionClaimed)]


def share(played, seat):
    winners = [game.standings.winners for game in played]
    return fmean((seat in each) / len(each) for each in winners)


@pytest.mark.slow
@both_games
@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(Skill)))
def test_each_bot_beats_the_one_below_it_from_either_seat(rules, weaker, stronger):
    assert share(games(rules, [stronger, weaker], 400), 0) >= 0.65
    assert share(games(rules, [weaker, stronger], 400), 1) >= 0.65


@both_games
@pytest.mark.parametrize("level", Level)
def test_hard_almost_never_leaves_a_brew_unfound_and_never_errs(rules, level):
    played = games(rules, [HARD, HARD], 40, level)
    assert sum(game.standings.ending == "not_found" for game in played) <= 1
    assert all(claims_in(game) == brews_in(game) for game in played)


@both_games
def test_the_easy_bot_sometimes_errs(rules):
    claims = [claim for game in games(rules, [EASY, EASY], 20) for claim in claims_in(game)]
    assert 0.03 < fmean(claim.flaw is not None for claim in claims) < 0.3


@pytest.mark.slow
@both_games
@pytest.mark.parametrize(("weaker", "stronger"), [(EASY, MEDIUM), (EASY, HARD), (MEDIUM, HARD)])
def test_with_fair_play_the_weaker_bot_wins_30_to_55_percent(rules, weaker, stronger):
    first = share(games(rules, [weaker, stronger], 120, fair=True), 0)
    second = share(games(rules, [stronger, weaker], 120, fair=True), 1)
    assert 0.3 <= (first + second) / 2 <= 0.55


@pytest.mark.slow
@both_games
def test_with_fair_play_the_weakest_of_three_has_a_real_chance(rules):
    assert share(games(rules, list(Skill), 100, fair=True), 0) >= 0.15


def seconds_to_call(table, wanted):
    view = FastGame(table, [wanted], pile=[1]).view(0)
    return (
        fmean(
            FAST.notice(FAST.mind(), view, Moment(0, HARD, 0, Random(n))).at_ms for n in range(60)
        )
        / 1000
    )


def test_a_harder_sum_and_a_fuller_table_take_a_bot_longer():
    simple = seconds_to_call([2, 3], potion(5))
    assert simple > 1
    assert seconds_to_call([9, 8], potion(17)) > simple * 1.2
    assert seconds_to_call([2, 2, 1], potion(5, takes=3)) > simple * 1.2
    assert seconds_to_call([2, 3, *[9] * 15], potion(5)) > simple * 1.2


def first_flips(skill, shown, turns_ago=0):
    """How often the bot goes straight for the only 4 or 3."""
    hits = 0
    for seed in range(100):
        game = PracticeGame([4, 3, *[9] * 14], [potion(7)], [1])
        mind, moment = PRACTICE.mind(), Moment(1, skill, 0, Random(seed))
        game.flip(*shown)
        for _ in range(1 + 2 * turns_ago):
            mind = PRACTICE.notice(mind, game.view(1), moment)
            game.apply(Skip(game.state.active))
        action = PRACTICE.notice(mind, game.view(1), moment).action
        assert isinstance(action, Flip)
        hits += action.place in (0, 1)
    return hits / 100


def test_a_bot_knows_only_the_cards_that_it_has_seen():
    assert first_flips(HARD, shown=(5, 6)) < 0.3
    assert first_flips(HARD, shown=(0, 1)) > 0.9


def test_a_bots_memory_fades():
    assert first_flips(EASY, (0, 1), turns_ago=4) < first_flips(EASY, (0, 1)) - 0.15


def test_the_confidence_interval_is_wilsons():
    assert confidence_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert confidence_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
