"""Drops, pauses, timers and moves in any order, with a save and a reload after every step."""

from random import Random

import pytest

from numberplay.engine.refusals import Refused
from numberplay.games.numerus.settings import NumerusSettings
from numberplay.games.whotz.settings import Talk, WhotzSettings
from numberplay.records.events import GameEnded
from numberplay.rooms import commands
from numberplay.rooms.changes.timing import wake_at
from numberplay.rooms.setup import GameId
from numberplay.rooms.viewer import Viewer
from numberplay.rooms.views import Waiting
from tests.rooms.gathering import DEVICES, Gathering, disturb, play_on

pytestmark = pytest.mark.slow


# Plain seeds: Hypothesis draws on the constants of whatever is imported, and so on the other tests.
@pytest.mark.parametrize("game", GameId)
@pytest.mark.parametrize("seed", range(24))
def test_a_room_never_breaks_or_sticks(game, seed):
    random = Random(seed)
    talk, limit = random.choice(list(Talk)), random.choice([None, 1])
    party = Gathering(game, 4, str(seed), time_limit_min=limit, whotz=WhotzSettings(talk, turns=2))
    party.arrive(DEVICES)
    party.configure(stand_ins=seed % 2 == 0, numerus=NumerusSettings(fair=seed % 3 == 0))
    viewer = Viewer()
    for _ in range(200):
        try:
            (disturb if random.random() < 0.4 else play_on)(party, random)
        except Refused:
            continue
        room = party.room
        views = [party.view(device) for device in (None, *range(1, DEVICES + 1))]
        assert [view.host for view in views].count(True) == 1
        shared = viewer.views_of(room)
        assert all(shared.for_device(view.device).joined() == view for view in reversed(views))
        for view in views if room.match else ():
            held = [room.player(each).device == (view.device or 0) for each in room.match.lineup]
            seats = frozenset(seat for seat, mine in enumerate(held) if mine)
            assert view.match.game == room.game.rules.view(room.match.state, seats)
        if room.playing:
            online, bots = room.online_seats, room.playing.bot_seats
            assert not room.playing.away & (online | bots)
            assert not online & bots
            needed = room.game.rules.needs(party.state)
            assert party.match.hold or all(group & (online | bots) for group in needed)
            assert wake_at(room) is not None or not isinstance(party.match.hold, Waiting)

    for device in range(1, DEVICES + 1):
        party.arrive(device)
    for _ in range(3000):
        if not party.room.playing:
            break
        party.send(commands.Resume())
        try:
            play_on(party, random)
        except Refused:
            party.wait(1)
    endings = [record.match for record in party.records if isinstance(record.event, GameEnded)]
    assert endings == list(range(1, party.room.matches_started + 1))
