"""The projector-only game, as its page plays it: one more mark for each round."""

from itertools import combinations
from statistics import mean

import msgspec
import pytest
from msgspec.structs import replace

from numberplay.arithmetic.fact_sets import FactSet, facts_in
from numberplay.arithmetic.sums import Sum
from numberplay.board.course import STARTERS, YEARS
from numberplay.board.play import GAMES, REVISITING, ROUNDS, BoardPlay, Sides, view_of
from numberplay.board.rounds import Mark
from numberplay.games.numerus.brewing import Level, flaw_in
from numberplay.learning.difficulty import age_for
from numberplay.live.messages import LARGEST_MESSAGE

UNMARKED = (None,) * ROUNDS


def rounds_of(play, marks=UNMARKED):
    return [view_of(replace(play, marks=marks[:done])).now for done in range(ROUNDS)]


def sum_in(shown):
    return Sum(shown.solved.operator, shown.solved.numbers)


def families_of(sets):
    return {fact.family[0] for each in sets for fact in facts_in(each)}


def test_each_year_group_has_six_weeks_that_revisit_from_the_second():
    assert len(YEARS) == 5
    for year in YEARS:
        days = [(week, day) for week in range(1, 7) for day in range(1, 6)]
        assert [(each.week, each.day) for each in year.starters] == days
        assert all(each.practises for each in year.starters)
        assert all(bool(each.revisits) == (each.week > 1) for each in year.starters)


@pytest.mark.slow
@pytest.mark.parametrize("year", range(5))
def test_every_starter_mixes_the_games_and_asks_only_what_it_says(year):
    for number, starter in enumerate(YEARS[year].starters):
        rounds = rounds_of(BoardPlay(year, number, f"seed {number}"))
        sums = [sum_in(each) for each in rounds]
        today = families_of(starter.practises)
        assert {each.family[0] for each in sums} <= today | families_of(starter.revisits)
        assert sum(each.family[0] in today for each in sums) >= ROUNDS / 2
        assert max(max(each.total, *each.numbers) for each in sums) <= YEARS[year].largest
        assert len({each.game for each in rounds}) >= len(GAMES) - 1
        assert all(each.worked.answer is not None for each in rounds)


@pytest.mark.parametrize(("year", "starter"), [(0, 0), (0, 5), (1, 25), (2, 7), (2, 10), (4, 3)])
def test_the_giant_cards_brew_their_potion_in_one_way_only(year, starter):
    for shown in rounds_of(BoardPlay(year, starter, "cards", only="giant-cards")):
        potion, cards = shown.scene.potion, shown.scene.cards
        brews = [
            set(places)
            for places in combinations(range(len(cards)), potion.cards)
            if flaw_in([cards[at] for at in places], potion, Level.STANDARD) is None
        ]
        assert brews == [set(shown.scene.brew)]
        assert len(cards) > potion.cards
        assert potion.number == shown.solved.total


@pytest.mark.parametrize(("year", "starter"), [(0, 5), (1, 5), (2, 7), (3, 12), (4, 15)])
def test_picture_clues_make_the_answer_and_keep_the_rules(year, starter):
    for shown in rounds_of(BoardPlay(year, starter, "clues", only="picture-clue")):
        assert shown.scene.clue.total == shown.worked.answer
    for shown in rounds_of(BoardPlay(year, starter, "clues", only="back-turned")):
        assert shown.covered
        facts, steps = shown.scene.example.facts, shown.scene.example.steps
        assert (steps[-1].result if steps else facts[0].value) == shown.worked.answer
        assert not steps or {fact.value for fact in facts}.isdisjoint(shown.scene.tiles)


@pytest.mark.parametrize("year", range(5))
def test_few_makes_the_next_sum_easier_and_most_makes_it_harder(year):
    def next_age(mark):
        plays = (BoardPlay(year, 15, str(seed), marks=(mark,)) for seed in range(20))
        return mean(age_for(sum_in(view_of(play).now)) for play in plays)

    assert next_age(Mark.FEW) < next_age(Mark.MOST) - 0.2


def test_a_fact_that_few_had_comes_back_and_is_said_together_at_the_end():
    play = BoardPlay(4, 15, "sevens", only="giant-cards")
    marks = (Mark.FEW, *UNMARKED[1:])
    first, _, _, fourth, *_ = rounds_of(play, marks)
    assert sum_in(fourth).fact == sum_in(first).fact
    assert view_of(replace(play, marks=marks)).now.to_revisit == (first.solved,)


def test_a_class_that_is_never_marked_never_loses_to_the_dragon():
    for seed in range(30):
        assert 0 in view_of(BoardPlay(1, 0, str(seed), marks=UNMARKED)).now.winners


def test_the_dragon_wins_stars_only_when_he_is_right():
    rounds = rounds_of(BoardPlay(3, 10, "dragon"))
    right = [each.dragon_says == each.worked.answer for each in rounds]
    assert right == [each.dragon_wins > 0 for each in rounds]
    assert sum(right) == ROUNDS / 2


def test_two_halves_take_turns_and_the_half_that_had_more_wins():
    play = BoardPlay(2, 0, "halves", Sides.HALVES)
    rounds = rounds_of(play)
    assert [each.side for each in rounds] == [0, 1] * 5
    assert {each.dragon_says for each in rounds} == {None}
    assert view_of(replace(play, marks=(Mark.FEW, Mark.MOST) * 5)).now.winners == (1,)


def test_two_halves_that_did_equally_well_both_win():
    for seed, mark in enumerate([None, *Mark] * 2):
        play = BoardPlay(2, 0, str(seed), Sides.HALVES, marks=(mark,) * ROUNDS)
        assert view_of(play).now.winners == (0, 1)


def test_a_hard_starter_is_offered_once_more_and_then_the_class_moves_on():
    hard = BoardPlay(1, 7, "hard", marks=(Mark.FEW,) * ROUNDS)
    ending = view_of(hard).now
    assert (ending.next_starter, ending.again) == (7, True)
    assert view_of(replace(hard, again=True)).now.next_starter == 8
    assert view_of(replace(hard, marks=UNMARKED)).now.next_starter == 8


def test_what_a_class_knows_after_six_weeks_still_fits_in_a_request():
    play = BoardPlay(2, 0, "term", marks=(Mark.MOST, Mark.SOME) * 5)
    for _ in range(STARTERS):
        ending = view_of(play).now
        play = replace(play, starter=ending.next_starter, known=ending.known)
    assert play.starter == 0
    assert play.known.answers > STARTERS * ROUNDS
    assert len(msgspec.json.encode(play)) < LARGEST_MESSAGE * 0.75


def test_the_results_of_a_class_take_the_place_of_the_usual_revisiting():
    rounds = rounds_of(BoardPlay(4, 15, "needs", needs=(FactSet.TIMES_4,)))
    assert all(sum_in(rounds[at]).family[0] in families_of([FactSet.TIMES_4]) for at in REVISITING)


@pytest.mark.parametrize(
    "fault", [{"year": 5}, {"starter": 30}, {"marks": ["few"] * 11}, {"only": "chess"}]
)
def test_a_request_for_a_round_that_is_not_there_is_refused(server, fault):
    play = {"year": 0, "starter": 0, "seed": "s"}
    assert server.http.post("/api/board/round", json=play).json()["rounds"] == ROUNDS
    assert server.http.post("/api/board/round", json=play | fault).json()["reason"] == "malformed"
