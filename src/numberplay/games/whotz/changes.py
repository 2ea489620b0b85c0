"""Changes to a game that is under way: one more player, or more time."""

from msgspec.structs import replace

from numberplay.engine.refusals import Reason, Refused
from numberplay.engine.tuples import put
from numberplay.games.whotz.ending import WhotzEnding
from numberplay.games.whotz.settings import MOST_TOGETHER, WhotzPlayer
from numberplay.games.whotz.state import Describing, Finished, Member, WhotzState
from numberplay.games.whotz.turn.order import open_turn


def join(state: WhotzState, player: WhotzPlayer) -> WhotzState:
    """The newcomer guesses or judges at once, and describes after the rest of their team."""
    player.check(state.settings)
    seat, team = len(state.members), state.teams[player.team]
    if state.settings.together and seat - len(state.away) >= MOST_TOGETHER:
        raise Refused(Reason.TOO_MANY_PLAYERS, most=MOST_TOGETHER)
    if isinstance(state.phase, Describing):
        state = replace(state, phase=replace(state.phase, covered=state.phase.covered | {seat}))
    teams = put(state.teams, player.team, replace(team, seats=(*team.seats, seat)))
    return replace(state, members=(*state.members, Member(player)), teams=teams)


def play_on(state: WhotzState) -> WhotzState:
    state = replace(state, last_round=None)
    if not isinstance(state.phase, Finished):
        return state
    if state.phase.ending is not WhotzEnding.TIME_LIMIT:
        raise Refused(Reason.GAME_OVER)
    return open_turn(state)
