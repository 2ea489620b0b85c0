"""Bots playing Numerus."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from numberplay.engine.bots import Skill
from numberplay.engine.simulation import play_out
from numberplay.engine.standings import Standings
from numberplay.engine.units import GameMs
from numberplay.games.numerus.brewing import Level
from numberplay.games.numerus.deck import Deck
from numberplay.games.numerus.entry import ENTRY
from numberplay.games.numerus.rules import NumerusRules
from numberplay.games.numerus.settings import NumerusPlayer, NumerusSettings
from numberplay.games.numerus.table import Table
from numberplay.records.events import PotionClaimed


class Entrant(NamedTuple):
    skill: Skill
    level: Level = Level.STANDARD


class Played(NamedTuple):
    standings: Standings
    claims: list[PotionClaimed]
    table: Table
    length_ms: GameMs

    @property
    def brews(self) -> list[PotionClaimed]:
        return [claim for claim in self.claims if claim.flaw is None]


def play_game(
    rules: NumerusRules[object],
    entrants: Sequence[Entrant],
    seed: str,
    *,
    deck: Deck | None = None,
    fair: bool = False,
) -> Played:
    players = [NumerusPlayer(each.level) for each in entrants]
    state: Any = rules.new(NumerusSettings(fair=fair), players, seed, deck=deck)
    rule_set = next(each for each in ENTRY.rule_sets if each.rules is rules)
    claims: list[PotionClaimed] = []
    now = 0
    for moved in play_out(rule_set, state, [each.skill for each in entrants], seed):
        state, now = moved.state, moved.now
        claims += [each for each in moved.events if isinstance(each, PotionClaimed)]
    return Played(rules.standings(state), claims, state.table, now)
