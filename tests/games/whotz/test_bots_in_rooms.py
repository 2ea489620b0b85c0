"""People come and go among Whotz bots, and the game never waits for nobody."""

from contextlib import suppress
from random import Random

import pytest

from numberplay.engine.bots import Skill
from numberplay.engine.refusals import Refused
from numberplay.games.whotz.settings import Talk, WhotzSettings
from numberplay.games.whotz.state import Describing, Ready
from numberplay.rooms import commands
from numberplay.rooms.changes.timing import wake_at
from numberplay.rooms.setup import GameId
from tests.games.random_play import Whotz
from tests.rooms.gathering import Gathering


def can_move(state):
    if isinstance(state.phase, Describing):
        answers = state.typed and state.phase.hand.clues_given
        return {state.describer, *(state.guessers if answers else ())}
    if isinstance(state.phase, Ready) and state.players_short:
        return state.people
    return state.starters if isinstance(state.phase, Ready) else state.judges


@pytest.mark.parametrize("seed", range(24))
def test_a_room_with_bots_always_has_a_timer_or_a_person_who_can_move(seed):
    random = Random(seed)
    teams, people = random.choice([(1, 1), (1, 2), (2, 1), (2, 2), (2, 3), (3, 3)])
    talk, cards = random.choice(list(Talk)), random.choice([None, 2])
    settings = WhotzSettings(talk, teams, turns=20, timer_s=10, untimed_cards=cards)
    party = Gathering(GameId.WHOTZ, people, str(seed), whotz=settings, stand_ins=seed % 2 == 0)
    for _ in range(teams * 2 + random.randrange(2) - people):
        party.send(commands.AddBot(random.choice(list(Skill))))
    party.start()
    for _ in range(150):
        device, luck = random.randint(1, people), random.random()
        with suppress(Refused):
            if luck < 0.1:
                party.drop(device)
            elif luck < 0.25:
                party.arrive(device)
            elif luck < 0.28:
                party.send(commands.MoveSeat(random.randint(1, people), device))
            elif luck < 0.5:
                party.wait(random.choice([2, 9, 31]))
            else:
                move = Whotz().sensible(party.state, 0, random)
                if getattr(move, "seat", None) in party.room.online_seats:
                    party.play(move.seat, move.action)
        if not party.room.playing:
            break
        online = party.room.online_seats
        assert party.state.bots == party.room.match.bot_seats
        assert not online or wake_at(party.room) is not None or can_move(party.state) & online
