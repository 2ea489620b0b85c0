"""Whotz, as the catalogue lists it."""

from numberplay.engine.entry import Entry, RuleSet, Start
from numberplay.engine.refusals import Refused
from numberplay.games import whotz
from numberplay.games.whotz.actions import HostDecides, WhotzAction
from numberplay.games.whotz.bots.mind import WhotzMind, notice
from numberplay.games.whotz.ending import WhotzEnding
from numberplay.games.whotz.family.facts import Family
from numberplay.games.whotz.family.requests import REQUESTS
from numberplay.games.whotz.lessons import LESSONS
from numberplay.games.whotz.refusals import WhotzReason
from numberplay.games.whotz.settings import Talk, WhotzPlayer, WhotzSettings
from numberplay.games.whotz.state import WhotzState
from numberplay.games.whotz.views import WhotzView


def _start(start: Start) -> WhotzState:
    players = [each.own for each in start.entrants]
    bots = frozenset(seat for seat, each in enumerate(start.entrants) if each.is_bot)
    state = whotz.new(start.settings, players, start.seed, slow=start.slow, bots=bots)
    # A typed guess needs a screen, and it cannot be the one that shows the tiles.
    places = {(each.own.team, each.device) for each in start.entrants if not each.is_bot}
    if start.settings.talk is Talk.TYPED and len(places) < len(players) - len(bots):
        raise Refused(WhotzReason.TEAMMATES_SHARE_DEVICE)
    return state


def _warm_up() -> None:
    from numberplay.games.whotz.referee.loading import warm_up

    warm_up()


WHOTZ = RuleSet(
    id="whotz",
    rules=whotz,
    start=_start,
    state=WhotzState,
    view=WhotzView,
    actions=WhotzAction,
    mind=WhotzMind,
    notice=notice,
    host_actions=(HostDecides,),
    best_after=WhotzEnding.TURNS,
    brief=lambda state, told: whotz.brief(state, told.bots, told.kit.facts, told.hosted),
    invited_bots=lambda state: state.invited,
    warm_up=_warm_up,
)
ENTRY = Entry(
    name="whotz",
    rule_sets=(WHOTZ,),
    settings=WhotzSettings,
    player=WhotzPlayer,
    kit=Family,
    in_teams=True,
    lessons=LESSONS,
    requests=REQUESTS,
)
