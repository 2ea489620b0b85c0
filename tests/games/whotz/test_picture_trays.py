"""A describer is always offered a legal clue, until the kinds run out."""

from itertools import combinations_with_replacement, product
from random import Random

import pytest
from msgspec.structs import replace

from numberplay.arithmetic.operations import Operation
from numberplay.engine.game import Start
from numberplay.games import whotz
from numberplay.games.whotz.actions import GivePictures, Lift, Pass
from numberplay.games.whotz.family.facts import Family
from numberplay.games.whotz.pictures.clues import PictureClue
from numberplay.games.whotz.pictures.gallery import BY_NAME
from numberplay.games.whotz.pictures.making import clue_for
from numberplay.games.whotz.pictures.tray import tray_for
from numberplay.games.whotz.presets import for_age
from numberplay.games.whotz.settings import Talk, WhotzPlayer, WhotzSettings
from numberplay.games.whotz.state import Describing
from numberplay.games.whotz.topics import DRILLS
from tests.games.whotz.garden import WhotzGame
from tests.support.play import Play

USUAL_TURN = 5
"""Totals. A turn with no clock has four."""
WORK = {
    "+": lambda left, right: left + right,
    "-": lambda left, right: left - right,
    "*": lambda left, right: left * right,
    "/": lambda left, right: left / right,
}


def legal_clues(tray, tiles, total, spent):
    """The shortest, by trying everything, and with none of the game's own arithmetic."""
    fresh = [BY_NAME[name] for name in tray.pictures if BY_NAME[name].kind not in spent]
    whole = [PictureClue((each.name,)) for each in fresh if each.value == total]
    usable = [each for each in fresh if len(tiles) == 1 or each.value not in tiles]
    made = [((each.name,), (), each.value) for each in usable]
    for _ in range(3):
        made = [
            ((*names, each.name), (*signs, sign), value)
            for (names, signs, left), sign, each in product(made, tray.signs, usable)
            if (value := WORK[sign](left, each.value)) >= 0 and value % 1 == 0
        ]
        if whole or any(value == total for *_, value in made):
            break
    return whole + [PictureClue(names, signs) for names, signs, value in made if value == total]


def handfuls(settings):
    if drill := settings.drill:
        every = combinations_with_replacement(drill.values, drill.tiles)
        return drill.operation, [each for each in every if drill.fits(each)]
    counts = range(1, settings.operation.usual_tiles + 1)
    every = (combinations_with_replacement(settings.tile_values, count) for count in counts)
    return settings.operation, [each for some in every for each in some]


def check_a_turn(settings, random):
    """A child spends kinds on any of the shortest clues, and then any tiles may come out."""
    (operation, every), spent = handfuls(settings), set()
    for drawn in range(USUAL_TURN):
        last = drawn == USUAL_TURN - 1
        for tiles in every if last else [random.choice(every)]:
            tray = tray_for(tiles, operation, settings.age, spent, random)
            assert tray, (tiles, spent)
            assert all(each.from_age <= max(settings.age, 5) for each in tray.shown)
            assert spent.isdisjoint(each.kind for each in tray.shown)
            clues = legal_clues(tray, tiles, operation.total(tiles), spent)
            assert clues, (tiles, tray)
        spent |= random.choice(clues).kinds


@pytest.mark.parametrize("age", range(4, 12))
def test_at_every_age_each_total_has_a_legal_clue_on_offer_for_a_whole_turn(age):
    for seed in range(12 if age < 8 else 2):
        check_a_turn(for_age(age), Random(f"{age}/{seed}"))


@pytest.mark.slow
@pytest.mark.parametrize("age", [6, 9])
@pytest.mark.parametrize("topic", [None, *DRILLS])
def test_so_has_each_total_of_the_usual_bag_and_of_every_topic(topic, age):
    check_a_turn(WhotzSettings(topic=topic, age=age), Random(f"{topic}/{age}"))


@pytest.mark.parametrize(("age", "signs"), [(5, "+"), (6, "+-"), (7, "+-*"), (8, "+-*/")])
def test_age_decides_the_signs(age, signs):
    assert "".join(tray_for((3, 4), Operation.ADD, age, (), Random(0)).signs) == signs


def test_a_clue_for_a_table_multiplies_too():
    for tiles in product(range(4, 13), range(6, 13)):
        clue = clue_for(tiles, Operation.MULTIPLY, 9, Random(0))
        assert "*" in clue.signs
        assert clue.total == tiles[0] * tiles[1]


def test_when_the_kinds_run_out_the_turn_ends_with_every_tile_back_in_the_bag():
    game = WhotzGame(talk=Talk.PICTURES)
    game.lift()
    while isinstance(game.phase, Describing):
        game.work_out()
        for name in game.hand.tray.pictures:
            game.act(0, GivePictures(game.hand.number, PictureClue((name,))))
        game.act(0, Pass(game.hand.number))
    assert game.view().phase.out_of_pictures
    assert len(game.state.supplies.bag) == 60


@pytest.mark.parametrize("operation", Operation)
def test_tiles_too_large_for_pictures_are_not_dealt(operation):
    settings = replace(for_age(5), topic=None, operation=operation, most_tiles=6, highest_tile=100)
    start = Start(replace(settings, untimed_cards=8), [WhotzPlayer()] * 2, "seed", Family())
    game = Play(whotz, whotz.new(start))
    game.act(0, Lift(0))
    for number in range(8):
        hand = game.phase.hand
        assert legal_clues(hand.tray, hand.tiles, operation.total(hand.tiles), ())
        assert hand.count == len(hand.tiles)
        game.act(0, Pass(number))
