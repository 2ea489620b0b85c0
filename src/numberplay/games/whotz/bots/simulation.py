"""Bots playing Whotz, and what they said."""

from collections.abc import Sequence
from typing import NamedTuple

from numberplay.engine.bots import Skill
from numberplay.engine.simulation import play_out
from numberplay.engine.standings import Standings
from numberplay.engine.units import GameMs, Seat
from numberplay.games import whotz
from numberplay.games.whotz.entry import WHOTZ
from numberplay.games.whotz.family.facts import Family
from numberplay.games.whotz.settings import WhotzPlayer, WhotzSettings
from numberplay.games.whotz.state import PlayedSet, Reviewing, WhotzState


class PlayedTurn(NamedTuple):
    team: int
    describer: Seat
    sets: tuple[PlayedSet, ...]


class PlayedWhotz(NamedTuple):
    standings: Standings
    turns: list[PlayedTurn]
    length_ms: GameMs


def play_whotz(settings: WhotzSettings, skills: Sequence[Skill], seed: str) -> PlayedWhotz:
    """The players are dealt to the teams in order."""
    players = [WhotzPlayer(seat % settings.teams) for seat in range(len(skills))]
    state: WhotzState = whotz.new(settings, players, seed, bots=frozenset(range(len(skills))))
    turns, length_ms = [], 0
    for moved in play_out(WHOTZ, state, skills, seed, Family()):
        state, length_ms = moved.state, moved.now
        if isinstance(state.phase, Reviewing):
            turns.append(PlayedTurn(state.team, state.describer, state.sets))
    return PlayedWhotz(whotz.standings(state), turns, length_ms)
