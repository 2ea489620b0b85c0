"""Either game of Numerus, for code that works with both."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from numberplay.engine.game import Game
from numberplay.games.numerus.deck import Deck
from numberplay.games.numerus.settings import NumerusPlayer, NumerusSettings
from numberplay.records.events import BrewMissed, PotionClaimed

View_co = TypeVar("View_co", covariant=True)


class NumerusRules(
    Game[NumerusSettings, NumerusPlayer, Any, View_co, PotionClaimed | BrewMissed],
    Protocol[View_co],
):
    def new(
        self,
        settings: NumerusSettings,
        players: Sequence[NumerusPlayer],
        seed: str,
        *,
        slow: bool = False,
        deck: Deck | None = None,
    ) -> object:
        """With no deck, the standard one."""
