"""The referee in a game, coaching, and ideas."""

import msgspec
import pytest

from numberplay.engine.entry import Briefing
from numberplay.games import whotz
from numberplay.games.whotz.actions import AskAgain, AskIdea, Pass
from numberplay.games.whotz.facts import Difficulty, Kind, OwnFact
from numberplay.games.whotz.family.facts import Family
from numberplay.games.whotz.referee.guessing import guess
from numberplay.games.whotz.settings import Talk
from numberplay.records.events import SetScored
from tests.games.whotz.garden import DESCRIBER, GUESSER, OPPONENT, WhotzGame
from tests.support.play import refused

COACHED = {DESCRIBER: {"coached": True}}


def typed(*tiles, **options):
    game = WhotzGame(talk=Talk.TYPED, **options)
    game.lift(*tiles)
    return game


def at_fault(call):
    return [piece.text for piece in call.pieces if piece.at_fault]


def others_see(game):
    screens = [(), (GUESSER,), (OPPONENT,), (GUESSER, OPPONENT), (DESCRIBER, GUESSER)]
    return msgspec.json.encode([game.view(*seats) for seats in screens]).decode()


def helped(game):
    game.time_out()
    game.agree()
    return [event.helped for event in game.events if isinstance(event, SetScored)]


def test_a_fouled_clue_loses_the_tiles_and_shows_the_describer_the_words():
    game = typed(6, 8)
    game.say("🐞 psst, it is 14 really")
    last = game.view(DESCRIBER).phase.last
    assert (last.outcome, last.foul, at_fault(last.call)) == ("foul", "says_a_number", ["14"])
    assert (last.call.clue, game.hand.number) == ("🐞 psst, it is 14 really", 1)


def test_a_fouled_clue_reaches_nobody_else_even_in_the_review():
    game = typed(6, 8)
    game.say("psst, it is 14")
    assert "psst" not in others_see(game)
    assert game.view(GUESSER).phase.last.foul == "says_a_number"
    game.time_out()
    assert "psst" not in others_see(game)
    assert at_fault(game.view(DESCRIBER).phase.sets[0].call) == ["14"]


def test_the_host_can_turn_the_referee_off():
    game = typed(6, 8, referee=False)
    game.say("it is 14")
    assert game.view(GUESSER).phase.clues == ("it is 14",)


def test_the_referee_knows_the_tiles_in_hand():
    game = typed(8, 6)
    game.say("legs on a spider plus strings on a guitar")
    call = game.view(DESCRIBER).phase.last.call
    assert (call.foul, call.tile in (8, 6)) == ("uses_drawn_tiles", True)


@pytest.mark.parametrize("ending", ["guessed", "pass", "foul"])
def test_a_kind_is_spent_however_its_total_ended(ending):
    game = typed(3, 5)
    game.say("legs on a spider")
    if ending == "guessed":
        game.guess(8)
    elif ending == "pass":
        game.act(DESCRIBER, Pass(0))
    else:
        game.say("it is 8")
    game.hold(1, 3)
    game.say("legs on a dog")
    call = game.view(DESCRIBER).phase.last.call
    assert (call.foul, call.kind) == ("repeats_clue_kind", Kind.ANIMALS)


def test_a_clue_that_the_guessers_never_got_spends_no_kind():
    game = typed(3, 5)
    game.say("8 legs on a spider")
    game.hold(1, 3)
    game.say("legs on a dog")
    assert game.view(GUESSER).phase.clues == ("legs on a dog",)


def test_a_kind_may_be_used_again_for_the_same_total_and_in_the_next_turn():
    game = typed(3, 5)
    game.say("legs on a spider")
    game.say("arms on an octopus")
    assert len(game.hand.clues) == 2
    game.time_out()
    game.agree()
    game.lift(1, 3)
    game.say("legs on a dog")
    assert game.hand.clues == ("legs on a dog",)


@pytest.mark.parametrize(
    ("language", "clue", "stopped"),
    [
        ("en", "ten cuidado", True),
        ("EN-gb", "ten cuidado", True),
        ("es", "ten cuidado", False),
        ("es", "es 14", True),
        ("xx", "14", True),
    ],
)
def test_a_clue_is_judged_in_the_language_of_its_device(language, clue, stopped):
    game = typed(6, 8)
    game.say(clue, language=language)
    assert bool(game.state.sets) == stopped


def test_the_referee_knows_the_familys_facts():
    game = typed(7, 2)
    family = Family((OwnFact("Mia's age", 7),))
    game.state = whotz.brief(game.state, Briefing(frozenset(), family, hosted=True))
    game.say("Mia's age plus wheels on a bike plus legs on a snake")
    assert "Mia's age" in at_fault(game.view(DESCRIBER).phase.last.call)


def test_a_coached_describer_keeps_the_tiles_and_tries_again():
    game = typed(3, 5, own=COACHED)
    game.work_out()
    before = others_see(game)
    game.say("the number of legs on a spider")
    assert others_see(game) == before
    assert at_fault(game.view(DESCRIBER).phase.peek.call) == ["number"]
    game.say("legs on a spider")
    assert game.view(DESCRIBER).phase.peek.call is None
    game.guess(8)
    assert (game.state.turn_score, helped(game)) == (2, [True, False])


def test_a_clue_that_coaching_stopped_spends_no_kind():
    game = typed(3, 5, own=COACHED)
    game.say("the number of legs on a spider")
    game.act(DESCRIBER, Pass(0))
    game.hold(1, 3)
    game.say("legs on a dog")
    assert game.hand.clues == ("legs on a dog",)


def test_ideas_are_off_unless_chosen_and_wait_for_the_total():
    with refused("ideas_off"):
        typed(3, 5).act(DESCRIBER, AskIdea(0, 0))
    game = typed(3, 5, ideas=True)
    with refused("total_first"):
        game.act(DESCRIBER, AskIdea(0, 0))
    game.work_out()
    with refused("not_your_turn"):
        game.act(GUESSER, AskIdea(0, 0))


@pytest.mark.parametrize("talk", [Talk.ALOUD, Talk.TYPED])
def test_an_idea_gives_a_start_privately_and_is_recorded_as_help(talk):
    game = WhotzGame(talk=talk, ideas=True)
    game.lift(3, 5)
    game.work_out()
    game.act(DESCRIBER, AskIdea(0, 0))
    with refused("too_late"):
        game.act(DESCRIBER, AskIdea(0, 0))
    game.act(DESCRIBER, AskIdea(0, 1))
    ideas = game.view(DESCRIBER).phase.peek.ideas
    assert len(set(ideas)) == 2
    for idea in ideas:
        start = guess(idea.removesuffix(" plus …"))
        assert (start.difficulty, start.steps) == (Difficulty.EASY, ())
        assert start.answer in (1, 2, 4, 6, 7)
        assert guess(idea) is None or guess(idea).answer != 8
    assert game.view(OPPONENT).phase.peek.ideas == ()
    assert helped(game) == [True]


def test_ideas_aloud_do_not_repeat_a_kind():
    game, kinds = WhotzGame(ideas=True), []
    game.lift()
    for _ in range(4):
        game.hold(1, 3)
        game.work_out()
        game.act(DESCRIBER, AskIdea(game.hand.number, 0))
        kinds += {
            part.kinds[0]
            for part in guess(game.hand.ideas[0].split(" plus")[0]).parts
            if part.kinds
        }
        game.win()
    assert len(kinds) == len(set(kinds)) > 1


def test_ideas_run_out_calmly():
    game = typed(3, 5, ideas=True)
    game.work_out()
    with refused("no_idea"):
        for had in range(5):
            game.act(DESCRIBER, AskIdea(0, had))


def test_a_guesser_asks_for_another_clue_until_there_is_one():
    game = typed(3, 5)
    game.work_out()
    with refused("not_now"):
        game.act(GUESSER, AskAgain(0))
    game.say("hmm")
    with refused("not_a_guesser"):
        game.act(OPPONENT, AskAgain(0))
    for _ in range(2):
        game.act(GUESSER, AskAgain(0))
    assert game.view(DESCRIBER).phase.stuck == (GUESSER,)
    game.say("legs on a spider")
    assert game.view(DESCRIBER).phase.stuck == ()
