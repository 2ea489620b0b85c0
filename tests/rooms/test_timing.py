import pytest

from numberplay.games.numerus.fast.state import Call, Show
from numberplay.games.numerus.practice.state import EndTurn, Flip
from numberplay.games.whotz.actions import Lift
from numberplay.games.whotz.settings import Talk, WhotzSettings
from numberplay.rooms import commands
from numberplay.rooms.changes.timing import wake_at
from numberplay.rooms.setup import GameId
from numberplay.rooms.views import Countdown, Paused, Waiting
from tests.rooms.gathering import Gathering
from tests.support.play import refused


def idle_turn(party):
    seat, turn = party.state.active, party.state.turn
    for action in (Flip(turn, 0), Flip(turn, 1), EndTurn(turn)):
        party.play(seat, action)
    party.wait(5 if party.room.setup.slow else 2.5)


def test_the_wait_for_an_absent_player_starts_only_when_the_game_needs_them():
    party = Gathering(players=3).start()
    party.drop(2)
    party.wait(600)
    assert party.match.hold is None
    idle_turn(party)
    assert party.match.hold == Waiting((1,), 30_000)


@pytest.mark.parametrize(
    ("setup", "wait_s"), [({}, 30), ({"absent_wait_s": 10}, 10), ({"slow": True}, 60)]
)
def test_after_the_wait_an_absent_player_is_skipped(setup, wait_s):
    party = Gathering(players=3, **setup).start()
    party.drop(1)
    party.wait(wait_s - 0.001)
    assert party.state.active == 0
    party.wait(0.001)
    assert (party.state.active, party.match.hold) == (1, None)


def test_a_skipped_player_is_not_waited_for_again_and_takes_their_seat_back_on_return():
    party = Gathering().start()
    party.drop(1)
    party.wait(30)
    idle_turn(party)
    assert (party.state.active, party.match.hold) == (1, None)
    party.arrive(1)
    idle_turn(party)
    assert party.state.active == 0


def test_the_host_need_not_sit_out_the_wait():
    party = Gathering(players=3).start()
    party.drop(2)
    idle_turn(party)
    party.send(commands.SkipPlayer(2))
    assert (party.state.active, party.match.hold) == (2, None)


def test_the_host_can_skip_a_player_who_is_connected_but_idle():
    party = Gathering().start()
    party.send(commands.SkipPlayer(1))
    idle_turn(party)
    assert party.state.active == 0


def test_losing_the_connection_costs_a_describer_no_time():
    party = Gathering(GameId.WHOTZ, players=4).start()
    describer = party.state.describer
    party.play(describer, Lift(0))
    party.wait(10)
    party.drop(describer + 1)
    party.wait(25)
    party.arrive(describer + 1)
    assert (party.match.clock_ms, party.match.hold) == (10_000, None)


@pytest.mark.parametrize(("talk", "waits"), [(Talk.ALOUD, False), (Talk.TYPED, True)])
def test_a_guessers_device_is_needed_only_when_guesses_are_typed(talk, waits):
    party = Gathering(GameId.WHOTZ, players=4, whotz=WhotzSettings(talk)).start()
    party.drop(min(party.state.guessers) + 1)
    assert isinstance(party.match.hold, Waiting) == waits


def test_the_fast_game_goes_on_without_a_player_until_only_they_may_call():
    party = Gathering(GameId.FAST).start()
    party.drop(2)
    party.wait(8)
    assert len(party.state.table.cards) == 3
    party.play(0, Call(party.state.table.slots[0].number, 8000, 0))
    party.wait(0.25)
    party.play(0, Show(1, ()))
    party.wait(2.5)
    assert party.match.hold == Waiting((1,), 30_000)
    party.wait(30)
    assert (party.match.hold, party.state.silent) == (None, frozenset())


def test_a_game_with_no_person_present_is_paused():
    party = Gathering(GameId.FAST).start()
    party.wait(5)
    party.drop(1, 2)
    assert (party.view(None).match.hold, wake_at(party.room)) == (Paused(by_host=False), None)
    party.wait(3600)
    party.arrive(2)
    assert (party.match.hold, party.match.clock_ms) == (Countdown(3000), 5000)


def test_a_paused_clock_does_not_run_and_no_move_is_taken():
    party = Gathering(GameId.FAST).start()
    party.wait(5)
    party.send(commands.Pause())
    party.wait(3600)
    with refused("paused"):
        party.play(0, Call(7, 0, 0))
    party.send(commands.Resume())
    party.wait(3 + 1)
    assert (party.match.clock_ms, len(party.state.table.cards)) == (6000, 2)


def test_the_wait_for_an_absent_player_stands_still_in_a_pause():
    party = Gathering().start()
    party.drop(2)
    idle_turn(party)
    party.wait(10)
    party.send(commands.Pause())
    party.wait(600)
    party.send(commands.Resume())
    party.wait(3)
    assert party.match.hold == Waiting((1,), 20_000)


def test_a_gap_shorter_than_the_timer_is_still_noticed():
    party = Gathering(GameId.WHOTZ, players=4).start()
    party.play(party.state.describer, Lift(0))
    party.wait(10)
    party.now += 20_000
    party.step(commands.Wake())
    assert (party.match.hold, party.match.clock_ms) == (Countdown(3000), 10_000)


def test_a_wall_clock_that_is_set_back_does_not_stall_or_rewind_the_game():
    party = Gathering(GameId.FAST).start()
    party.wait(5)
    party.now -= 3_600_000
    party.step(commands.Wake())
    party.wait(3)
    assert (party.match.clock_ms, len(party.state.table.cards)) == (8000, 3)


def test_the_time_limit_lets_the_round_finish():
    party = Gathering(time_limit_min=1).start()
    party.wait(59)
    assert not party.match.last_round
    idle_turn(party)
    assert (party.match.last_round, party.match.standings.ending) == (True, None)
    idle_turn(party)
    assert party.match.standings.ending == "time_limit"


def test_house_settings_are_off_by_default():
    room = Gathering().room
    setup, own = room.setup, room.players[0].own
    assert not any(
        [setup.slow, setup.time_limit_min, setup.whotz.untimed_cards, setup.whotz.together]
    )
    assert not any([own.numerus.hints, own.whotz.shows_total, setup.numerus.fair])
