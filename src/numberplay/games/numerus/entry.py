"""Numerus, as the catalogue lists it."""

from numberplay.engine.entry import Entry, RuleSet
from numberplay.games.numerus import fast, practice
from numberplay.games.numerus.bots import fast as fast_bot
from numberplay.games.numerus.bots import practice as practice_bot
from numberplay.games.numerus.fast.state import FastAction, FastState
from numberplay.games.numerus.fast.views import FastView
from numberplay.games.numerus.kit import ChosenDeck
from numberplay.games.numerus.lessons import LESSONS
from numberplay.games.numerus.practice.state import PracticeAction, PracticeState
from numberplay.games.numerus.practice.views import PracticeView
from numberplay.games.numerus.requests import REQUESTS
from numberplay.games.numerus.settings import MOST_PLAYERS, NumerusPlayer, NumerusSettings

PRACTICE = RuleSet(
    id="numerus-practice",
    rules=practice,
    state=PracticeState,
    view=PracticeView,
    actions=PracticeAction,
    mind=practice_bot.PracticeMind,
    notice=practice_bot.notice,
    add_own=practice.add_own,
)
FAST = RuleSet(
    id="numerus-fast",
    rules=fast,
    state=FastState,
    view=FastView,
    actions=FastAction,
    mind=fast_bot.FastMind,
    notice=fast_bot.notice,
    has_turns=False,
)
ENTRY = Entry(
    name="numerus",
    rule_sets=(PRACTICE, FAST),
    settings=NumerusSettings,
    player=NumerusPlayer,
    kit=ChosenDeck,
    most_players=MOST_PLAYERS,
    sole_roles=("leads",),
    lessons=LESSONS,
    requests=REQUESTS,
)
