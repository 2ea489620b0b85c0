"""Whotz, as the catalogue lists it."""

from numberplay.arithmetic.topics import Topic
from numberplay.engine.entry import Entry, Lessons, RuleSet, Suits, TableSize
from numberplay.engine.units import Seat
from numberplay.games import whotz
from numberplay.games.whotz.actions import HostDecides, WhotzAction
from numberplay.games.whotz.board import BOARD_GAMES
from numberplay.games.whotz.bots.mind import WhotzMind, notice
from numberplay.games.whotz.ending import WhotzEnding
from numberplay.games.whotz.family.facts import Family
from numberplay.games.whotz.family.requests import REQUESTS
from numberplay.games.whotz.presets import for_age
from numberplay.games.whotz.settings import FEWEST_IN_TEAM, WhotzPlayer, WhotzSettings
from numberplay.games.whotz.state import WhotzState
from numberplay.games.whotz.views import HandView, ReadyView, ReviewView, WhotzView


def _awaited(view: WhotzView) -> tuple[Seat, ...]:
    if isinstance(view.phase, ReviewView):
        return view.phase.judges
    return (view.describer,) if isinstance(view.phase, ReadyView | HandView) else ()


def _settings_for(topic: Topic, tables: tuple[int, ...]) -> dict[str, object]:
    # A child who is left alone with a bot may not read, or not read English.
    suited = {"age": LESSONS.topics[topic].youngest, "bot_pictures": True}
    if topic is Topic.TIMES_TABLES:
        return {"topic": Topic.TABLES_TO_12, "tables": tables, **suited}
    return {"topic": topic, **suited}


def _in_pictures(topic: Topic) -> dict[str, object]:
    """With no clock, as a tablet changes hands for every clue."""
    suited = for_age(LESSONS.topics[topic].youngest)
    return {name: getattr(suited, name) for name in ("talk", "untimed_cards", "ideas", "dots")}


LESSONS: Lessons = Lessons(
    topics={
        Topic.SUMS_TO_10: Suits(6, 7, (1,), ("1.OA.C.6",)),
        Topic.SUMS_TO_20: Suits(6, 9, (1, 2), ("1.OA.C.6", "2.OA.B.2")),
        Topic.DOUBLES: Suits(6, 8, (2,)),
        Topic.THREE_ADDENDS: Suits(7, 10, (2,)),
        Topic.TENS: Suits(7, 10, (2,)),
        Topic.TABLES_2_5_10: Suits(7, 9, (2,), ("3.OA.C.7",)),
        Topic.TABLES_3_4_8: Suits(7, 10, (3,), ("3.OA.C.7",)),
        Topic.TABLES_6_7_9: Suits(8, 12, (4,), ("3.OA.C.7",)),
        Topic.TABLES_TO_12: Suits(8, 12, (4,)),
        Topic.TIMES_TABLES: Suits(7, 12, (2, 3, 4)),
    },
    prefix="whotz-",
    table_size=TableSize(range(4, 7), apart=4, most=10, fewest=FEWEST_IN_TEAM),
    settings_for=_settings_for,
    kit_for=lambda *_: Family(),
    awaited=_awaited,
    turn_score=lambda view: view.turn_score,
    in_pictures=_in_pictures,
)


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
    needs_warm_up=lambda state: state.reads_words,
)
ENTRY = Entry(
    name="whotz",
    rule_sets=(WHOTZ,),
    settings=WhotzSettings,
    player=WhotzPlayer,
    kit=Family,
    in_teams=True,
    lessons=LESSONS,
    board_games=BOARD_GAMES,
    requests=REQUESTS,
)
