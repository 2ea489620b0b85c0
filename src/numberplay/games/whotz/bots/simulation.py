"""Bots playing Whotz, and what they said."""

from collections.abc import Sequence

from numberplay.engine.bots import Skill
from numberplay.engine.game import Start
from numberplay.engine.simulation import Played, play_out
from numberplay.games.whotz.entry import WHOTZ
from numberplay.games.whotz.family.facts import Family
from numberplay.games.whotz.settings import WhotzPlayer, WhotzSettings
from numberplay.games.whotz.state import Reviewing, WhotzState


def play_whotz(settings: WhotzSettings, skills: Sequence[Skill], seed: str) -> Played:
    """The players are dealt to the teams in order."""
    players = [WhotzPlayer(seat % settings.teams) for seat in range(len(skills))]
    return play_out(WHOTZ, Start(settings, players, seed, Family()), skills)


def turns_in(played: Played) -> list[WhotzState]:
    """Each at its review, with all of its sets."""
    return [state for state in played.states if isinstance(state.phase, Reviewing)]
