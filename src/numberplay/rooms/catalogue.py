"""The types that hold any game's parts, put together from the catalogue.

msgspec checks what it decodes against these. To mypy they are opaque, as they are to rooms.
"""

from collections.abc import Iterable
from enum import StrEnum
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any, Self

from msgspec import Struct, defstruct
from msgspec.structs import replace

from numberplay.engine.bots import Mind
from numberplay.engine.entry import Entry, Kit
from numberplay.engine.inputs import Action
from numberplay.games.catalogue import ENTRIES

GAMES = {rule_set.id: rule_set for entry in ENTRIES for rule_set in entry.rule_sets}
ENTRY_OF = {rule_set.id: entry for entry in ENTRIES for rule_set in entry.rule_sets}


class PerGame(Struct, frozen=True, forbid_unknown_fields=True):
    """A field for each game, so that its settings are kept while another is played."""

    def of(self, entry: Entry) -> Any:  # noqa: ANN401
        return getattr(self, entry.name)

    def changed(self, entry: Entry, **changes: object) -> Self:
        return replace(self, **{entry.name: replace(self.of(entry), **changes)})


def _per_game(kinds: dict[str, Any]) -> type:
    fields = [(name, kind, kind()) for name, kind in kinds.items()]
    return defstruct("PerGame", fields, bases=(PerGame,), kw_only=True, frozen=True)


def _union(kinds: Iterable[Any]) -> object:
    return reduce(or_, kinds)


if TYPE_CHECKING:
    GameId = str
    GameSettings = PerGame
    PlayerSettings = PerGame
    GameState = object
    GameAction = Action
    HostAction = Action
    GameView = object
    GameMind = Mind
    GameKit = Kit
else:
    GameId = StrEnum("GameId", [(each.rpartition("-")[2].upper(), each) for each in GAMES])
    GameSettings = _per_game({entry.name: entry.settings for entry in ENTRIES})
    PlayerSettings = _per_game({entry.name: entry.player for entry in ENTRIES})
    GameState = _union(each.state for each in GAMES.values())
    GameAction = _union(each.actions for each in GAMES.values())
    HostAction = _union(action for each in GAMES.values() for action in each.host_actions)
    GameView = _union(each.view for each in GAMES.values())
    GameMind = _union(each.mind for each in GAMES.values())
    GameKit = _union(entry.kit for entry in ENTRIES)
