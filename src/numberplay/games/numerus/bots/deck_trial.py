"""How well a deck plays."""

from statistics import fmean
from typing import NamedTuple

from numberplay.engine.bots import Skill
from numberplay.games.numerus import fast, practice
from numberplay.games.numerus.bots.simulation import Entrant, play_game
from numberplay.games.numerus.brewing import Level
from numberplay.games.numerus.deck import Deck
from numberplay.games.numerus.practice.play import suits_practice
from numberplay.games.numerus.rules import NumerusRules

TRIAL_GAMES = 100


class Trial(NamedTuple):
    """The mean number of potions that two hard bots brew."""

    practice: float | None
    fast: float


def try_deck(deck: Deck, level: Level, games: int = TRIAL_GAMES) -> Trial:
    pair = [Entrant(Skill.HARD, level)] * 2

    def mean(rules: NumerusRules[object]) -> float:
        return fmean(
            len(play_game(rules, pair, f"trial/{n}", deck=deck).brews) for n in range(games)
        )

    return Trial(mean(practice) if suits_practice(deck) else None, mean(fast))
