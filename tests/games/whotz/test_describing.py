import pytest

from numberplay.arithmetic.help import help_for
from numberplay.arithmetic.operations import Operation
from numberplay.arithmetic.sums import plus
from numberplay.engine.inputs import Moved
from numberplay.games.whotz.actions import CallFoul, GiveClue, GotIt, Guess, KeyTotal, Lift, Pass
from numberplay.games.whotz.fouls import Foul
from numberplay.games.whotz.settings import CountSource, Talk
from numberplay.games.whotz.state import Outcome, Reviewing
from numberplay.games.whotz.views import Peek
from tests.games.whotz.garden import DESCRIBER, GUESSER, OPPONENT, WhotzGame
from tests.support.play import refused


@pytest.fixture
def aloud():
    game = WhotzGame()
    game.lift(3, 5)
    return game


@pytest.fixture
def typed():
    game = WhotzGame(seats=6, talk=Talk.TYPED)
    game.lift(3, 5)
    game.work_out()
    return game


def test_the_clock_starts_when_the_describer_lifts_the_cover():
    game = WhotzGame()
    assert game.left_ms is None
    with refused("not_your_turn"):
        game.act(GUESSER, Lift(0))
    game.wait(90_000)
    game.lift()
    assert game.left_ms == 60_000


@pytest.mark.parametrize("source", CountSource)
def test_the_describer_draws_as_many_tiles_as_the_card_or_die_shows(source):
    game = WhotzGame(source=source, most_tiles=6)
    game.lift()
    for _ in range(20):
        assert len(game.hand.tiles) == game.hand.count == 60 - len(game.state.supplies.bag)
        game.act(DESCRIBER, Pass(game.hand.number))


@pytest.mark.parametrize("seats", [(GUESSER,), (), (GUESSER, OPPONENT)])
def test_no_screen_that_a_guesser_shares_or_can_see_shows_the_tiles(aloud, seats):
    aloud.work_out()
    assert aloud.view(*seats).phase.peek is None


def test_opponents_may_peek_at_the_tiles_and_the_total(aloud):
    assert aloud.view(OPPONENT).phase.peek == Peek((3, 5), 8)


def test_aloud_a_shared_device_is_the_describers_once_the_cover_is_lifted(aloud):
    assert aloud.view(0, 1, 2, 3).phase.peek == Peek((3, 5), None)


def test_typed_a_device_with_a_guesser_never_shows_the_tiles(typed):
    assert typed.view(DESCRIBER, GUESSER).phase.peek is None


def test_a_seat_moved_to_another_device_in_mid_turn_is_covered(aloud):
    aloud.apply(Moved(OPPONENT))
    aloud.apply(Moved(DESCRIBER))
    assert aloud.view(OPPONENT).phase.peek is aloud.view(DESCRIBER).phase.peek is None
    aloud.lift()
    assert aloud.view(DESCRIBER).phase.peek.tiles == (3, 5)


def test_the_describer_keys_in_the_total_and_may_try_again(aloud):
    aloud.act(DESCRIBER, KeyTotal(0, 9))
    assert aloud.view(DESCRIBER).phase.peek == Peek(
        (3, 5), None, wrong_total=9, help=help_for(plus(3, 5), 1)
    )
    aloud.act(DESCRIBER, KeyTotal(0, 8))
    assert aloud.view(DESCRIBER).phase.peek == Peek((3, 5), 8)
    assert [(event.answer, event.right) for event in aloud.events] == [(9, False), (8, True)]


def test_nothing_is_described_or_guessed_before_the_total_is_right(aloud, typed):
    typed.hold(3, 5)
    for game, seat, action in [
        (aloud, DESCRIBER, GotIt(0)),
        (typed, DESCRIBER, GiveClue(0, "legs on a spider")),
        (typed, GUESSER, Guess(0, 8)),
    ]:
        with refused("total_first"):
            game.act(seat, action)


def test_a_single_tile_shows_its_total_at_once():
    game = WhotzGame(most_tiles=1)
    game.lift()
    assert game.view(DESCRIBER).phase.peek.total == game.hand.tiles[0]


@pytest.mark.parametrize("helped", [True, False])
def test_with_help_on_the_total_shows_at_once(helped):
    game = WhotzGame(own={DESCRIBER: {"shows_total": helped}})
    game.lift()
    while len(game.hand.tiles) == 1:
        game.act(DESCRIBER, Pass(game.hand.number))
    assert game.view(DESCRIBER).phase.peek.total == (sum(game.hand.tiles) if helped else None)


def test_a_shouted_guess_is_confirmed_by_the_describer_and_the_next_card_follows(aloud):
    aloud.work_out()
    with refused("not_your_turn"):
        aloud.act(GUESSER, GotIt(0))
    aloud.act(DESCRIBER, GotIt(0))
    assert (aloud.state.turn_score, aloud.hand.number) == (2, 1)
    assert len(aloud.state.supplies.bag) == 58 - len(aloud.hand.tiles)


def test_a_typed_guess_is_judged_by_the_game(typed):
    with refused("wrong_game"):
        typed.act(DESCRIBER, GotIt(0))
    for seat in (DESCRIBER, OPPONENT):
        with refused("not_a_guesser"):
            typed.guess(8, seat=seat)
    typed.guess(20, 8)
    assert typed.state.turn_score == 2


def test_after_a_wrong_guess_that_guesser_waits_two_seconds(typed):
    typed.say("legs on a spider")
    typed.act(GUESSER, Guess(0, 20))
    typed.wait(1999)
    with refused("wait_to_guess"):
        typed.act(GUESSER, Guess(0, 8))
    typed.act(4, Guess(0, 30))
    typed.wait(1)
    typed.act(GUESSER, Guess(0, 8))
    assert typed.state.turn_score == 2


def test_a_late_guess_is_not_judged_against_the_new_total(typed):
    typed.act(DESCRIBER, Pass(0))
    typed.hold(4, 4)
    typed.work_out()
    with refused("too_late"):
        typed.act(GUESSER, Guess(0, 8))


def test_a_total_may_be_described_whole_or_as_a_sum_and_many_times():
    game = WhotzGame(talk=Talk.TYPED, operation=Operation.MULTIPLY)
    game.lift(2, 25)
    game.work_out()
    clues = ("half a century", "dad’s age plus fingers on both hands")
    for clue in clues:
        game.act(DESCRIBER, GiveClue(0, clue))
    assert game.view(GUESSER).phase.clues == clues
    game.guess(50)
    assert game.state.turn_score == 2


@pytest.mark.parametrize(
    ("text", "reason"), [(" \u200b\n", "clue_empty"), ("a" * 141, "clue_too_long")]
)
def test_an_empty_or_overlong_clue_is_refused(typed, text, reason):
    with refused(reason):
        typed.act(DESCRIBER, GiveClue(0, text))


@pytest.mark.parametrize("foul", Foul)
def test_opponents_can_call_any_of_the_seven_fouls_and_the_tiles_go_back(aloud, foul):
    with refused("opponents_only"):
        aloud.act(GUESSER, CallFoul(0, foul))
    aloud.act(OPPONENT, CallFoul(0, foul))
    assert (aloud.view().phase.last.foul, aloud.state.turn_score, aloud.hand.number) == (foul, 0, 1)
    assert len(aloud.state.supplies.bag + aloud.hand.tiles) == 60


@pytest.mark.parametrize(
    ("tiles", "clue", "foul"),
    [
        ((7, 8), "fingers on a hand, then legs on an ant", Foul.SPLITS_DIGITS),
        ((5, 10), "fingers on a hand times a decade", Foul.USES_DRAWN_TILES),
        ((6, 7), "mum’s age", Foul.REPEATS_CLUE_KIND),
    ],
)
def test_opponents_see_what_they_need_to_call_the_printed_fouls(tiles, clue, foul):
    game = WhotzGame(talk=Talk.TYPED, operation=Operation.MULTIPLY, referee=False)
    game.lift(*tiles)
    game.work_out()
    game.act(DESCRIBER, GiveClue(0, clue))
    seen = game.view(OPPONENT).phase
    assert (seen.clues, seen.peek) == ((clue,), Peek(tiles, tiles[0] * tiles[1]))
    game.act(OPPONENT, CallFoul(seen.hand, foul))
    assert game.state.sets[0].outcome is Outcome.FOUL


def test_a_pass_has_the_same_effect_as_a_foul(aloud):
    aloud.act(DESCRIBER, Pass(0))
    assert (aloud.state.turn_score, aloud.hand.number) == (0, 1)
    assert len(aloud.state.supplies.bag + aloud.hand.tiles) == 60


@pytest.mark.parametrize("guesses", [(1, 2, 3), (12, 11, 10), (6, 7, 8), (30, 40, 1, 2, 3)])
def test_the_third_counted_guess_is_a_foul_even_if_it_is_right(typed, guesses):
    typed.guess(*guesses)
    assert (typed.state.sets[0].foul, typed.state.turn_score) == (Foul.COUNTING, 0)


@pytest.mark.parametrize("guesses", [(4, 6, 8), (7, 6, 8), (9, 10, 9, 8 + 10, 8), (7, 7, 7, 8)])
def test_other_runs_of_guesses_are_not_counting(typed, guesses):
    typed.guess(*guesses)
    assert typed.state.turn_score == 2


def test_counting_shared_among_teammates_is_left_to_opponents(typed):
    typed.guess(6)
    typed.guess(7, seat=4)
    typed.guess(8)
    assert typed.state.turn_score == 2


def test_a_teammates_guess_does_not_break_a_run_of_counting(typed):
    typed.guess(6, 7)
    typed.guess(20, seat=4)
    typed.guess(8)
    assert typed.state.sets[0].foul is Foul.COUNTING


def test_a_short_bag_gives_what_is_left_and_an_empty_one_ends_the_turn():
    game = WhotzGame(highest_tile=2, most_tiles=6)
    game.lift()
    while not isinstance(game.phase, Reviewing):
        game.win()
    last = game.state.sets[-1].hand
    assert len(last.tiles) < last.count
    assert (game.state.turn_score, game.now) == (10, 0)


@pytest.mark.parametrize(
    ("options", "turn_ms"), [({}, 60_000), ({"timer_s": 45}, 90_000), ({"slow": True}, 120_000)]
)
def test_a_turn_lasts_two_runs_of_the_timer(options, turn_ms):
    game = WhotzGame(**options)
    game.lift()
    game.wait(turn_ms - 1)
    game.win()
    game.wait(1)
    assert game.phase == Reviewing()


def test_an_untimed_turn_has_a_fixed_number_of_cards():
    game = WhotzGame(untimed_cards=2)
    game.lift()
    assert game.left_ms is None
    game.win()
    game.act(DESCRIBER, Pass(1))
    assert (game.phase, len(game.state.sets)) == (Reviewing(), 2)
