"""Whose turn it is: teams in order, and each team's describers in rotation."""

from msgspec.structs import replace

from numberplay.engine.tuples import put
from numberplay.games.whotz.ending import WhotzEnding
from numberplay.games.whotz.state import Finished, Ready, WhotzState


def open_turn(state: WhotzState) -> WhotzState:
    """Find the describer for this turn, passing over absent ones, or end the game."""
    if ending := _ending(state):
        return replace(state, phase=Finished(ending))
    describer = min(state.teams[state.team].seats, key=state.away.__contains__)
    return replace(state, phase=Ready(), describer=describer)


def miss_turn(state: WhotzState) -> WhotzState:
    return open_turn(replace(state, turn=state.turn + 1, turns_missed=state.turns_missed + 1))


def invite_bots(state: WhotzState) -> WhotzState:
    """As many as the team needs. The room seats them."""
    missing = [seat for seat in state.teams[state.team].seats if seat in state.away]
    return replace(state, invited=state.invited.union(missing[: state.players_short]))


def rotate_describer(state: WhotzState) -> WhotzState:
    """The describer goes to the back of the team's queue."""
    team = state.teams[state.team]
    others = tuple(seat for seat in team.seats if seat != state.describer)
    team = replace(team, seats=(*others, state.describer))
    return replace(state, teams=put(state.teams, state.team, team))


def _ending(state: WhotzState) -> WhotzEnding | None:
    settings = state.settings
    if settings.plays_to_target:
        if any(team.score >= settings.target for team in state.teams):
            return WhotzEnding.TARGET
    elif state.round >= settings.turns:
        return WhotzEnding.TURNS_MISSED if state.turns_missed else WhotzEnding.TURNS
    if state.last_round is not None and state.round > state.last_round:
        return WhotzEnding.TIME_LIMIT
    return None
