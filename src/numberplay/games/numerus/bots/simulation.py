"""Bots playing Numerus, and how well a deck plays."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from numberplay.engine.bots import Skill
from numberplay.engine.entry import RuleSet
from numberplay.engine.game import Start
from numberplay.engine.simulation import Played, play_out
from numberplay.games.numerus.brewing import Level
from numberplay.games.numerus.decks.deck import Deck
from numberplay.games.numerus.decks.kit import ChosenDeck
from numberplay.games.numerus.entry import FAST, PRACTICE
from numberplay.games.numerus.practice.play import suits_practice
from numberplay.games.numerus.settings import NumerusPlayer, NumerusSettings
from numberplay.records.events import PotionClaimed

TRIAL_GAMES = 100


class Entrant(NamedTuple):
    skill: Skill
    level: Level = Level.STANDARD


class Trial(NamedTuple):
    """The mean number of potions that two hard bots brew."""

    practice: float | None
    fast: float


def play_numerus(
    rule_set: RuleSet, entrants: Sequence[Entrant], seed: str, deck: Deck, *, fair: bool = False
) -> Played:
    players = [NumerusPlayer(each.level) for each in entrants]
    start = Start(NumerusSettings(fair=fair), players, seed, ChosenDeck(deck))
    return play_out(rule_set, start, [each.skill for each in entrants])


def brews_in(played: Played) -> list[PotionClaimed]:
    return [each for each in played.events if isinstance(each, PotionClaimed) and not each.flaw]


def try_deck(deck: Deck, level: Level, games: int = TRIAL_GAMES) -> Trial:
    pair = [Entrant(Skill.HARD, level)] * 2

    def mean(rule_set: RuleSet) -> float:
        played = (play_numerus(rule_set, pair, f"trial/{n}", deck) for n in range(games))
        return fmean(len(brews_in(each)) for each in played)

    return Trial(mean(PRACTICE) if suits_practice(deck) else None, mean(FAST))
