"""The rules of picture clues."""

import pytest
from msgspec.structs import replace

from numberplay.arithmetic.operations import Operation
from numberplay.engine.game import Start
from numberplay.engine.inputs import Adjust
from numberplay.games import whotz
from numberplay.games.whotz.actions import (
    Appeal,
    AskAgain,
    AskIdea,
    GiveClue,
    GivePictures,
    GotIt,
    Guess,
    Lift,
    Pass,
)
from numberplay.games.whotz.facts import Kind
from numberplay.games.whotz.family.facts import Family
from numberplay.games.whotz.fouls import Foul
from numberplay.games.whotz.pictures.gallery import BY_NAME
from numberplay.games.whotz.settings import Talk, WhotzPlayer, WhotzSettings
from numberplay.games.whotz.state import Outcome
from numberplay.games.whotz.views import TilePicture
from tests.games.whotz.garden import (
    DESCRIBER,
    GUESSER,
    OPPONENT,
    WhotzGame,
    clue,
    hold,
    holding,
    show,
)
from tests.support.play import refused


def guess(game, total):
    game.wait(2000)
    game.act(GUESSER, Guess(game.hand.number, total))


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("spider-legs", 8),
        ("car-wheels * dozen-eggs", 48),
        ("bicycle-wheels + tricycle-wheels * car-wheels", 20),
        ("dozen-eggs / car-wheels - bicycle-wheels", 1),
        ("bicycle-wheels - car-wheels + dozen-eggs", None),
        ("hand-fingers / bicycle-wheels", None),
    ],
)
def test_a_clue_is_worked_from_left_to_right(text, total):
    assert clue(text).total == total


def test_guessers_get_the_pictures_and_no_number_until_they_have_guessed():
    game = holding(1, 7)
    show(game, "hand-fingers + tricycle-wheels")
    seen = game.view(GUESSER).phase
    assert (seen.pictures, seen.peek) == ((clue("hand-fingers + tricycle-wheels"),), None)
    guess(game, 8)
    working = game.view(GUESSER).phase.last.working
    assert (game.state.turn_score, [fact.value for fact in working.facts]) == (2, [5, 3])


def test_a_clue_that_makes_another_total_goes_through_and_scores_nothing():
    game = holding(1, 7)
    show(game, "hand-fingers + car-wheels")
    guess(game, 9)
    assert (game.state.turn_score, game.hand.guesses[0].total) == (0, 9)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "clue_unfinished"),
        ("spider-legs +", "clue_unfinished"),
        ("octopus-arms", "not_offered"),
        ("no-such-thing", "not_offered"),
        ("car-wheels - dozen-eggs", "clue_has_no_answer"),
        ("hand-fingers + tricycle-wheels", "picture_of_a_tile"),
    ],
)
def test_a_clue_that_cannot_be_given_is_turned_down_with_its_reason(text, reason):
    with refused(reason):
        show(holding(3, 5), text)


def test_the_describer_is_told_which_pictures_are_their_tiles():
    assert set(holding(3, 5).view(DESCRIBER).phase.peek.turned_down) == {
        TilePicture("hand-fingers", 5),
        TilePicture("tricycle-wheels", 3),
    }


@pytest.mark.parametrize(
    ("tiles", "text"),
    [((1, 8), "spider-legs"), ((4,), "car-wheels * bicycle-wheels - car-wheels")],
)
def test_the_whole_total_and_any_sum_for_a_single_tile_are_fair(tiles, text):
    game = holding(*tiles, operation=Operation.MULTIPLY, picture_fouls=True)
    show(game, text)
    assert game.hand.pictures == (clue(text),)


def test_a_spent_kind_is_put_away_however_its_total_ended_but_serves_its_own_total_again():
    game = holding(3, 5)
    show(game, "spider-legs")
    show(game, "dog-legs + dog-legs")
    for _ in range(30):
        game.act(DESCRIBER, Pass(game.hand.number))
        assert Kind.ANIMALS not in {BY_NAME[name].kind for name in game.hand.tray.pictures}


@pytest.mark.parametrize(
    ("text", "foul"),
    [
        ("dog-legs", Foul.REPEATS_CLUE_KIND),
        ("hand-fingers - bicycle-wheels", Foul.USES_DRAWN_TILES),
    ],
)
def test_with_fouls_on_a_foul_loses_the_tiles_unseen_and_cannot_be_appealed(text, foul):
    game = holding(3, 5, picture_fouls=True)
    show(game, "spider-legs")
    guess(game, 8)
    hold(game, 1, 2)
    show(game, text)
    played = game.state.sets[-1]
    assert (played.outcome, played.foul, played.hand.pictures) == (Outcome.FOUL, foul, ())
    game.time_out()
    with refused("no_such_set"):
        game.act(DESCRIBER, Appeal(played.hand.number))


def test_a_coached_player_is_spared_fouls_that_are_on():
    game = holding(3, 5, picture_fouls=True, own={DESCRIBER: {"coached": True}})
    with refused("picture_of_a_tile"):
        show(game, "hand-fingers + tricycle-wheels")


@pytest.mark.parametrize("move", [GiveClue(0, "legs on a spider"), GotIt(0)])
def test_a_turn_in_pictures_takes_no_words(move):
    with refused("wrong_game"):
        holding(3, 5).act(DESCRIBER, move)


def test_a_shared_screen_hides_the_tiles_from_the_clue_until_the_next_lift():
    game = holding(3, 5)

    def shared():
        phase = game.view(DESCRIBER, GUESSER).phase
        return phase.role, phase.peek is not None

    assert shared() == ("describer", True)
    show(game, "dog-legs")
    assert shared() == ("guesser", False)
    game.act(GUESSER, AskAgain(0))
    assert shared() == ("covered", False)
    game.act(DESCRIBER, Lift(0))
    assert shared() == ("describer", True)
    show(game, "spider-legs")
    guess(game, 8)
    assert shared() == ("covered", False)
    assert game.view(DESCRIBER).phase.role == "describer"


def test_one_team_shares_a_screen_in_pictures_while_the_other_types():
    players = [WhotzPlayer(0, pictures=True), WhotzPlayer(1), WhotzPlayer(0), WhotzPlayer(1)]
    start = Start(WhotzSettings(Talk.TYPED), players, "seed", Family(), devices=(1, 2, 1, 3))
    assert whotz.new(start)
    game = WhotzGame(talk=Talk.TYPED, own={GUESSER: {"pictures": True}})
    game.lift()
    assert game.view(OPPONENT).in_pictures
    game.time_out()
    game.agree()
    game.lift()
    game.say("think hard")
    assert (game.view(OPPONENT).in_pictures, game.hand.clues) == (False, ("think hard",))


def test_a_turn_goes_on_as_it_began():
    game = WhotzGame()
    game.lift()
    game.apply(Adjust(GUESSER, WhotzPlayer(0, pictures=True)))
    game.win()
    assert (game.hand.tray, game.view(GUESSER).in_pictures) == (None, False)


def test_ideas_start_a_clue_and_leave_its_last_picture_to_find():
    game = holding(1, 6, ideas=True)
    with refused("no_idea"):
        for had in range(5):
            game.act(DESCRIBER, AskIdea(0, had))
    first, last = game.view(DESCRIBER).phase.peek.picture_ideas
    assert (len(first.start.pictures), len(first.start.signs), first.among) == (1, 1, ())
    totals = [replace(last.start, pictures=(*last.start.pictures, n)).total for n in last.among]
    assert (len(totals), totals.count(7)) == (3, 1)
    assert game.view(OPPONENT).phase.peek.picture_ideas == ()
    with refused("clue_unfinished"):
        game.act(DESCRIBER, GivePictures(0, first.start))
