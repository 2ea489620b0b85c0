"""Bots that describe and guess in pictures."""

import json
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from numberplay.arithmetic.operations import Operation
from numberplay.engine.bots import Moment, Skill
from numberplay.games.whotz.actions import Agree, AskAgain, HurryBots, Lift, Pass, WorkedGuess
from numberplay.games.whotz.bots.mind import WhotzMind, notice
from numberplay.games.whotz.bots.simulation import play_whotz, turns_in
from numberplay.games.whotz.presets import for_age
from numberplay.games.whotz.settings import Talk, WhotzSettings
from numberplay.games.whotz.state import Reviewing
from numberplay.records.events import TotalKeyed
from numberplay.rooms import commands
from numberplay.rooms.setup import GameId
from tests.games.whotz.garden import GUESSER, holding, show
from tests.rooms.gathering import Gathering
from tests.support.command import run
from tests.support.play import refused


@cache
def played_by(skill, **options):
    settings = WhotzSettings(Talk.PICTURES, turns=3, age=9, **options)
    return play_whotz(settings, [skill] * 4, "seed")


def clues_by(skill, **options):
    turns = turns_in(played_by(skill, **options))
    return [clue for turn in turns for each in turn.sets for clue in each.hand.pictures]


def next_move(game, skill):
    moment = Moment(GUESSER, skill, game.now, Random(0))
    return notice(WhotzMind(), game.view(GUESSER), moment).action


@pytest.mark.parametrize("skill", Skill)
def test_a_bot_guesses_what_the_clue_really_makes_and_shows_how(skill):
    game = holding(1, 7)
    show(game, "hand-fingers + car-wheels")
    move = next_move(game, skill)
    assert (move.total, move.working.in_pictures) == (9, True)
    assert [(each.words, each.value) for each in move.working.facts] == [
        ("hand-fingers", 5),
        ("car-wheels", 4),
    ]


def test_an_easy_bot_asks_for_an_easier_clue_and_then_does_its_best():
    game = holding(1, 7)
    show(game, "dozen-eggs / tricycle-wheels * bicycle-wheels")
    assert isinstance(next_move(game, Skill.HARD), WorkedGuess)
    assert next_move(game, Skill.EASY) == AskAgain(0)
    game.act(GUESSER, AskAgain(0))
    assert next_move(game, Skill.EASY).total == 8


def test_an_easy_bot_shows_whole_pictures_and_adds_where_a_hard_one_makes_sums_of_all_sorts():
    easy, hard = (
        Counter(clue.signs[:1] for clue in clues_by(skill)) for skill in (Skill.EASY, Skill.HARD)
    )
    assert easy[()] > 2 * hard[()]
    assert easy[("-",)] + easy[("*",)] < hard[("-",)] + hard[("*",)]


def test_an_easy_bot_sometimes_misses_its_own_total_and_a_hard_one_never():
    easy, hard = (
        {each.right for each in played_by(skill).events if isinstance(each, TotalKeyed)}
        for skill in (Skill.EASY, Skill.HARD)
    )
    assert (easy, hard) == ({True, False}, {True})


@pytest.mark.parametrize("skill", Skill)
def test_with_a_table_ticked_a_bots_clues_multiply(skill):
    clues = clues_by(skill, tables=(7,), untimed_cards=4)
    assert len(clues) >= 12
    assert all("*" in clue.signs for clue in clues)


def test_a_team_of_bots_with_no_clock_drops_some_bugs_and_an_easy_one_most():
    easy, hard = (
        sum(side.score for side in played_by(skill, tables=(7,), untimed_cards=4).standings.sides)
        for skill in (Skill.EASY, Skill.HARD)
    )
    assert 0 < easy < hard <= 48


def test_nobody_waits_for_a_team_of_bots_with_no_clock_or_for_their_review():
    settings = replace(for_age(6), teams=2)
    party = Gathering(GameId.WHOTZ, 1, "seed", whotz=settings)
    for _ in range(3):
        party.send(commands.AddBot(Skill.EASY))
    party.start()
    for _ in range(2):
        if 0 in party.state.starters:
            party.play(0, Lift(party.state.turn))
        party.wait(3)
        if party.state.may_hurry:
            party.play(0, HurryBots(party.state.turn))
            party.wait(11)
            assert isinstance(party.state.phase, Reviewing)
        else:
            with refused("too_late"):
                party.play(0, HurryBots(party.state.turn))
            for _ in range(4):
                party.play(0, Pass(party.state.phase.hand.number))
        party.play(0, Agree(party.state.turn))
    assert party.state.turn == 2


def test_bots_talk_in_pictures_among_people_who_talk_aloud_if_asked():
    played = play_whotz(WhotzSettings(turns=1, bot_pictures=True), [Skill.EASY] * 4, "seed")
    hands = [each.hand for turn in turns_in(played) for each in turn.sets if each.guessed]
    assert hands
    assert all(hand.pictures and not hand.clues for hand in hands)


def test_simulate_gives_each_guessed_set_with_a_legal_clue_that_makes_its_total():
    options = "--players easy,hard,medium,easy --games 2 --seed 1 --json --pictures"
    games = run("simulate", "whotz", *options.split()).stdout.splitlines()
    turns = [turn for line in games for turn in json.loads(line)["turns"]]
    assert len(turns) == 16
    for turn in turns:
        spent = set()
        for each in (each for each in turn["sets"] if each["outcome"] == "guessed"):
            total, *values = [picture["value"] for picture in each["pictures"]]
            if values and len(each["tiles"]) > 1:
                assert {total, *values}.isdisjoint(each["tiles"])
            for sign, value in zip(each["signs"], values, strict=True):
                total = {"+": total + value, "-": total - value, "*": total * value}.get(
                    sign, total / value
                )
            assert total == Operation.ADD.total(each["tiles"])
            kinds = {picture["kind"] for picture in each["pictures"]}
            assert spent.isdisjoint(kinds)
            spent |= kinds
        assert spent


def test_a_game_in_pictures_loads_nothing_of_the_referee():
    script = """
import sys
import numberplay.live.service
from numberplay.engine.bots import Skill
from numberplay.games.whotz.bots.simulation import play_whotz
from numberplay.games.whotz.presets import for_age

played = play_whotz(for_age(6), [Skill.EASY] * 2, "seed")
print(played.states[0].reads_words, [name for name in sys.modules if "referee" in name])
"""
    ran = run("-c", script, command=[sys.executable], cwd=Path(__file__).parents[3])
    assert ran.stdout == "False []\n"
