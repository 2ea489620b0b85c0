"""The potion shop, as the catalogue lists it."""

from numberplay.engine.entry import Entry, RuleSet
from numberplay.games import shop
from numberplay.games.shop import bot
from numberplay.games.shop.actions import ShopAction
from numberplay.games.shop.settings import MOST_PLAYERS, ShopPlayer, ShopSettings
from numberplay.games.shop.state import ShopEnding, ShopState
from numberplay.games.shop.views import ShopView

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
)
ENTRY = Entry(
    name="shop",
    rule_sets=(SHOP,),
    settings=ShopSettings,
    player=ShopPlayer,
    most_players=MOST_PLAYERS,
)
