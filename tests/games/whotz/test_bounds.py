"""What an endless or hasty player cannot do."""

import msgspec

from numberplay.games.whotz.actions import Guess, KeyTotal, Pass
from numberplay.games.whotz.settings import Talk
from numberplay.games.whotz.state import Describing
from tests.games.whotz.garden import DESCRIBER, GUESSER, WhotzGame
from tests.support.play import refused


def test_a_guess_waits_for_a_clue():
    game = WhotzGame(talk=Talk.TYPED)
    game.lift(3, 5)
    game.work_out()
    with refused("not_now"):
        game.act(GUESSER, Guess(0, 8))
    game.say("legs on a spider")
    game.act(GUESSER, Guess(0, 8))
    assert game.state.turn_score == 2


def test_of_endless_wrong_totals_three_are_recorded_and_then_the_right_one():
    game = WhotzGame()
    game.lift(3, 5)
    for answer in range(100, 2100):
        game.act(DESCRIBER, KeyTotal(0, answer))
    assert game.view(DESCRIBER).phase.peek.wrong_total == 2099
    game.work_out()
    assert [event.answer for event in game.events] == [100, 101, 102, 8]


def test_a_turn_of_endless_clues_and_passes_stays_bounded():
    game = WhotzGame(talk=Talk.TYPED, referee=False)
    game.lift()
    while isinstance(game.phase, Describing):
        for letter in "abcdefghijkl":
            game.say(letter * 140)
        game.act(DESCRIBER, Pass(game.hand.number))
    assert len(msgspec.json.encode(game.state)) < 250_000
