"""Whotz, as the catalogue lists it."""

from numberplay.engine.entry import Entry, RuleSet
from numberplay.games import whotz
from numberplay.games.whotz.actions import HostDecides, WhotzAction
from numberplay.games.whotz.bots.mind import WhotzMind, notice
from numberplay.games.whotz.ending import WhotzEnding
from numberplay.games.whotz.family.facts import Family
from numberplay.games.whotz.family.requests import REQUESTS
from numberplay.games.whotz.lessons import LESSONS
from numberplay.games.whotz.settings import WhotzPlayer, WhotzSettings
from numberplay.games.whotz.state import WhotzState
from numberplay.games.whotz.views import WhotzView


def _warm_up() -> None:
    from numberplay.games.whotz.referee.loading import warm_up

    warm_up()


WHOTZ = RuleSet(
    id="whotz",
    rules=whotz,
    state=WhotzState,
    view=WhotzView,
    actions=WhotzAction,
    mind=WhotzMind,
    notice=notice,
    host_actions=(HostDecides,),
    best_after=WhotzEnding.TURNS,
    brief=whotz.brief,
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
