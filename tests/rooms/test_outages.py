"""A move that a screen accepted counts, even if it reaches the game after an outage."""

from random import Random

import pytest

from numberplay.engine.inputs import Act
from numberplay.engine.refusals import Refused
from numberplay.games.numerus.fast.state import Call, Pick, Revealing, Show, Showing
from numberplay.games.whotz import actions
from numberplay.games.whotz.settings import Talk, WhotzSettings
from numberplay.rooms import commands
from numberplay.rooms.setup import GameId
from numberplay.rooms.views import Waiting
from tests.games.random_play import RULES, a_brew
from tests.rooms.gathering import Gathering
from tests.support.play import refused

NOTICED_S = 15


def say_here(party, seat):
    party.play(seat, commands.Here(party.match.clock_ms))


def resend(party, seat, action):
    party.send(commands.Play(party.room.matches_started, seat + 1, action, late=True), seat + 1)


def pass_time(party, seconds, cut_off=None):
    """The screens that can be reached answer every last call."""
    for _ in range(round(seconds * 2)):
        party.wait(0.5)
        for seat in set(party.match.last_call) - {cut_off}:
            if seat in party.room.online_seats:
                say_here(party, seat)


def drop(party, seat, seconds):
    party.drop(seat + 1)
    pass_time(party, seconds)
    party.arrive(seat + 1)


def fall_silent(party, seat, seconds):
    pass_time(party, min(seconds, NOTICED_S), cut_off=seat)
    if seconds > NOTICED_S:
        drop(party, seat, seconds - NOTICED_S)


def restart(party, seat, seconds):
    party.now += round(seconds * 1000)
    party.step(commands.Reopen())
    party.arrive(seat + 1)


def close_lid(party, seat, seconds):
    party.now += round((seconds + 10) * 1000)


OUTAGES = [drop, fall_silent, restart, close_lid]


def tapped_ahead(party, random):
    """One player's next few moves, as their screen takes them while it hears nothing."""
    rule_set, state, now = RULES[party.room.setup.game], party.state, party.match.clock_ms
    moves = []
    for _ in range(random.randint(1, 3)):
        move = rule_set.sensible(state, now, random)
        if not isinstance(move, Act) or (moves and move.seat != moves[0].seat):
            break
        try:
            state = rule_set.rules.apply(state, move, now)[0]
        except Refused:
            break
        moves.append(move)
        if rule_set.rules.standings(state).ending:
            break
        now += 2500
    return moves


@pytest.mark.parametrize("game", GameId)
@pytest.mark.parametrize("seed", range(6))
def test_no_accepted_move_is_refused_for_an_outage(game, seed):
    random, delayed = Random(seed), 0
    party = Gathering(game, 4, str(seed), whotz=WhotzSettings([*Talk][seed % 2], turns=3)).start()
    for seat in range(4):
        say_here(party, seat)
    while party.room.playing and delayed < 40:
        if party.match.hold or not (moves := tapped_ahead(party, random)):
            pass_time(party, 1)
            continue
        seat = moves[0].seat
        # Others may beat a player whom the game can do without, unless the outage is everybody's.
        depended_on = {seat} in party.room.game.rules.needs(party.state)
        outage = random.choice(OUTAGES if depended_on else [restart])
        outage(party, seat, random.choice([1, 2, 9, 25]))
        for move in moves:
            resend(party, seat, move.action)
        delayed += len(moves)
        for device in range(1, 5):
            party.arrive(device)
        pass_time(party, random.choice([0, 3, 6]))
    assert delayed >= 15


def on_the_floor():
    """Player 1 has called a number, and has picked one of the cards that make it."""
    party = Gathering(GameId.FAST).start()
    say_here(party, 0)
    while not (brew := a_brew(party.state.table, 0))[0]:
        party.wait(1)
    party.play(0, Call(brew[0].number, party.match.clock_ms, 0))
    party.wait(0.25)
    party.play(0, Pick(1, brew[1][:1]))
    return party, Show(1, brew[1])


@pytest.mark.parametrize("outage", OUTAGES)
@pytest.mark.parametrize("seconds", [2, 25])
def test_cards_shown_in_the_last_second_brew_after_any_outage(outage, seconds):
    party, show = on_the_floor()
    party.wait(7.5)
    outage(party, 0, seconds)
    resend(party, 0, show)
    assert (party.state.phase.verdict.flaw, party.state.silent) == (None, frozenset())


def test_time_is_up_the_moment_that_the_screen_says_that_it_has_no_more():
    party, _ = on_the_floor()
    party.wait(8)
    assert (party.match.last_call, party.match.hold) == ((0,), None)
    say_here(party, 1)
    party.play(0, commands.Here(0))  # From before the outage, and so ahead of any moves.
    party.wait(1)
    assert party.match.hold == Waiting((0,), 19_000)
    say_here(party, 0)
    assert (type(party.state.phase), party.state.silent) == (Revealing, {0})


def test_a_screen_that_never_answers_holds_the_others_up_only_so_long():
    party, _ = on_the_floor()
    party.wait(8 + 19.5)
    assert isinstance(party.state.phase, Showing)
    party.wait(0.5)
    assert isinstance(party.state.phase, Revealing)


def test_a_move_from_before_the_hosts_pause_counts_and_a_new_one_does_not():
    party, show = on_the_floor()
    party.send(commands.Pause())
    with refused("paused"):
        party.play(0, show)
    resend(party, 0, show)
    assert party.state.phase.verdict.flaw is None


def test_a_guesser_who_waited_through_an_outage_need_not_wait_again():
    party = Gathering(GameId.WHOTZ, whotz=WhotzSettings(Talk.TYPED, 1, most_tiles=1)).start()
    party.play(0, actions.Lift(0))
    party.play(0, actions.GiveClue(0, "something that I like"))
    party.play(1, actions.Guess(0, 99))
    drop(party, 1, 5)
    resend(party, 1, actions.Guess(0, *party.state.phase.hand.tiles))
    assert [each.outcome for each in party.state.sets] == ["guessed"]


@pytest.mark.parametrize("command", [commands.Resume(), commands.EndGame()])
def test_once_the_host_has_been_waited_for_any_player_may_resume_or_end(command):
    party = Gathering(players=3).start()
    party.arrive(4)
    party.send(commands.Pause())
    party.drop(1)
    party.wait(29)
    assert not party.match.host_gone
    with refused("host_only"):
        party.send(command, device=2)
    party.wait(1)
    assert party.view(2).match.host_gone
    with refused("host_only"):
        party.send(command, device=4)
    party.send(command, device=2)
    assert not party.room.match.paused
    party.arrive(1)
    assert (party.match.host_gone, party.view(2).host) == (False, False)


def test_a_clock_set_back_does_not_stretch_the_wait_for_the_host():
    party = Gathering().start()
    party.drop(1)
    party.now -= 3_600_000
    party.step(commands.Wake())
    party.wait(30)
    assert party.view(2).match.host_gone
