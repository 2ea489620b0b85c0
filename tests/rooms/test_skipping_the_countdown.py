import pytest

from numberplay.engine.bots import Skill
from numberplay.rooms import commands
from numberplay.rooms.setup import GameId
from numberplay.rooms.views import Countdown
from tests.rooms.gathering import Gathering


def resumed(party):
    for command in (commands.Start(), commands.Pause(), commands.Resume()):
        party.send(command)
    return party


@pytest.mark.parametrize("game", [GameId.PRACTICE, GameId.FAST])
def test_somebody_alone_plays_on_at_once_and_may_skip_the_count_after_an_outage(game):
    party = Gathering(game, players=1)
    party.send(commands.AddBot(Skill.EASY))
    assert resumed(party).match.hold is None
    party.drop(1)
    party.arrive(1)
    assert party.match.hold == Countdown(3000, skippable=True)
    party.send(commands.Resume())
    assert party.match.hold is None


@pytest.mark.parametrize(
    ("game", "devices", "skippable"),
    [
        (GameId.PRACTICE, 1, True),
        (GameId("shop"), 1, True),
        (GameId.FAST, 1, False),
        (GameId.PRACTICE, 2, False),
    ],
)
def test_two_people_may_skip_it_only_on_one_screen_and_outside_a_race(game, devices, skippable):
    party = Gathering(game, players=devices)
    if devices == 1:
        party.join("Player 2")
    assert resumed(party).match.hold == Countdown(3000, skippable)
    party.send(commands.Resume())
    assert party.match.hold == (None if skippable else Countdown(3000))
