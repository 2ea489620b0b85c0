"""The potion shop, as the catalogue lists it."""

from numberplay.arithmetic.topics import Topic
from numberplay.engine.entry import Entry, Kit, Lessons, RuleSet, Suits, TableSize
from numberplay.games import shop
from numberplay.games.shop import bot
from numberplay.games.shop.actions import ShopAction
from numberplay.games.shop.board import BOARD_GAMES
from numberplay.games.shop.settings import MOST_PLAYERS, ShopPlayer, ShopRound, ShopSettings
from numberplay.games.shop.state import ShopEnding, ShopState
from numberplay.games.shop.views import ShopView

ROUNDS = {Topic.OWN_LEVEL: ShopRound.ALL_DAY, Topic.TABLES_CHECK: ShopRound.CHECK}
LESSONS = Lessons(
    topics={
        Topic.OWN_LEVEL: Suits(4, 10, (0, 1, 2, 3, 4)),
        Topic.TABLES_CHECK: Suits(8, 10, (4,)),
    },
    prefix="shop-",
    table_size=TableSize(range(1, MOST_PLAYERS + 1), apart=1, most=MOST_PLAYERS, fewest=1),
    settings_for=lambda topic, _: {"round": ROUNDS[topic]},
    kit_for=lambda *_: Kit(),
    side_by_side=True,
)
SHOP = RuleSet(
    id="shop",
    rules=shop,
    state=ShopState,
    view=ShopView,
    actions=ShopAction,
    mind=bot.ShopMind,
    notice=bot.notice,
    has_turns=False,
    best_after=ShopEnding.RACE_RUN,
    keeps_bests=lambda settings: settings.round is not ShopRound.CHECK,
)
ENTRY = Entry(
    name="shop",
    rule_sets=(SHOP,),
    settings=ShopSettings,
    player=ShopPlayer,
    most_players=MOST_PLAYERS,
    board_games=BOARD_GAMES,
    lessons=LESSONS,
)
