"""Numerus, as the catalogue lists it."""

from msgspec.structs import replace

from numberplay.arithmetic.topics import Topic
from numberplay.engine.entry import Briefing, Entry, Lessons, OwnKits, RuleSet, Suits, TableSize
from numberplay.engine.units import Seat
from numberplay.games.numerus import fast, practice
from numberplay.games.numerus.board import BOARD_GAMES
from numberplay.games.numerus.bots import fast as fast_bot
from numberplay.games.numerus.bots import practice as practice_bot
from numberplay.games.numerus.decks.deck import Deck
from numberplay.games.numerus.decks.kit import ChosenDeck, ShippedDeck
from numberplay.games.numerus.decks.requests import REQUESTS
from numberplay.games.numerus.fast.state import FastAction, FastState, Showing
from numberplay.games.numerus.fast.views import FastView
from numberplay.games.numerus.practice.state import PracticeAction, PracticeState, Turning
from numberplay.games.numerus.practice.views import PracticeView
from numberplay.games.numerus.settings import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    NumerusPlayer,
    NumerusSettings,
)


def _awaited(view: PracticeView | FastView) -> tuple[Seat, ...]:
    if isinstance(view, PracticeView):
        return (view.active,) if isinstance(view.phase, Turning) else ()
    return (view.phase.caller,) if isinstance(view.phase, Showing) else ()


def _brief(state: PracticeState | FastState, briefing: Briefing) -> PracticeState | FastState:
    """A bot may stand in for a person, and the person may come back."""
    if briefing.bots == state.table.bots:
        return state
    return replace(state, table=replace(state.table, bots=briefing.bots))


LESSONS = Lessons(
    topics={
        Topic.SUMS_TO_5: Suits(4, 6, (0,), ("K.OA.A.3",)),
        Topic.BONDS_TO_10: Suits(5, 7, (1,), ("K.OA.A.3", "K.OA.A.4")),
        Topic.MIXED_SUMS: Suits(6, 9, (1, 2), ("1.OA.C.6",)),
        Topic.SUMS_TO_20: Suits(6, 9, (1, 2), ("1.OA.C.6", "2.OA.B.2")),
        Topic.THREE_ADDENDS: Suits(6, 9, (2,), ("1.OA.C.6",)),
        Topic.TENS: Suits(6, 9, (2,)),
        Topic.DOUBLES: Suits(5, 8, (1, 2), ("1.OA.C.6",)),
        Topic.BONDS_TO_20: Suits(6, 8, (1, 2), ("1.OA.C.6", "2.OA.B.2")),
        Topic.BONDS_TO_100: Suits(7, 10, (2, 3), ("2.NBT.B.5",)),
        Topic.TAKE_AWAY: Suits(6, 9, (1, 2), ("1.OA.C.6", "2.OA.B.2")),
        Topic.TIMES_TABLES: Suits(7, 11, (2, 3, 4)),
    },
    prefix="",
    table_size=TableSize(range(3, 5), apart=2, most=MOST_PLAYERS, fewest=FEWEST_PLAYERS),
    settings_for=lambda *_: {},
    kit_for=lambda topic, tables: ChosenDeck(ShippedDeck(topic), tables).checked(),
    awaited=_awaited,
    own_kits=OwnKits(Deck, ChosenDeck),
)


PRACTICE = RuleSet(
    id="numerus-practice",
    rules=practice,
    state=PracticeState,
    view=PracticeView,
    actions=PracticeAction,
    mind=practice_bot.PracticeMind,
    notice=practice_bot.notice,
    brief=_brief,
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
    brief=_brief,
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
    board_games=BOARD_GAMES,
    requests=REQUESTS,
)
