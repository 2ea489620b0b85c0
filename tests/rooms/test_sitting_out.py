"""A player who sits out can ask for a seat in the next game."""

import pytest

from numberplay.engine.bots import Skill
from numberplay.engine.refusals import Reason, Refused
from numberplay.rooms import commands
from tests.rooms.gathering import Gathering


def next_lineup(gathering):
    gathering.send(commands.EndGame())
    return gathering.start().match.lineup


def refusal(gathering, player, device):
    with pytest.raises(Refused) as refused:
        gathering.send(commands.SitIn(player), device)
    return refused.value.reason


def test_a_player_who_sat_out_takes_a_free_seat():
    gathering = Gathering(players=3)
    gathering.adjust(3, sits_out=True)
    gathering.start()
    assert refusal(gathering, 3, device=2) is Reason.NOT_YOUR_SEAT
    gathering.send(commands.SitIn(3), 3)
    assert gathering.match.lineup == (1, 2)
    assert next_lineup(gathering) == (1, 2, 3)


def test_a_bot_gives_up_its_seat_before_any_person():
    gathering = Gathering(players=5)
    gathering.send(commands.AddBot(Skill.EASY))
    gathering.arrive(6)
    gathering.join("Late", 6)
    gathering.send(commands.SitIn(7), 6)
    assert gathering.start().match.lineup == (1, 2, 3, 4, 5, 7)


def test_seven_people_take_turns_to_sit_out():
    gathering, rested = Gathering(players=7).start(), []
    for _ in range(7):
        [resting] = {*range(1, 8)} - {*gathering.match.lineup}
        rested.append(resting)
        gathering.send(commands.SitIn(resting), resting)
        next_lineup(gathering)
    assert sorted(rested) == [*range(1, 8)]


def test_whoever_gave_up_their_seat_cannot_take_it_straight_back():
    gathering = Gathering(players=7).start()
    gathering.send(commands.SitIn(7), 7)
    assert refusal(gathering, 6, device=6) is Reason.SEATS_TAKEN
