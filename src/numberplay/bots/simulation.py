"""Bots playing the real rules on a virtual clock."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from numberplay.bots.bot import Bot, next_move
from numberplay.bots.skills import Skill
from numberplay.engine.game import Game
from numberplay.engine.inputs import Input, Timeout
from numberplay.engine.standings import Standings
from numberplay.engine.units import GameMs
from numberplay.games.numerus.brewing import Level
from numberplay.games.numerus.deck import Deck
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


class AfterMove(NamedTuple):
    state: Any
    events: tuple[Any, ...]
    now: GameMs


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
    bots = [Bot(seat, each.skill) for seat, each in enumerate(entrants)]
    claims: list[PotionClaimed] = []
    now = 0
    for moved in play_out(rules, state, bots, seed):
        state, now = moved.state, moved.now
        claims += [each for each in moved.events if isinstance(each, PotionClaimed)]
    return Played(rules.standings(state), claims, state.table, now)


def play_out(
    rules: Game[Any, Any, Any, object, Any], state: object, bots: Sequence[Bot], seed: str
) -> Iterator[AfterMove]:
    """Each step of a game, to its end."""
    own_seats = [frozenset({bot.seat}) for bot in bots]
    random, now = Random(f"{seed}/bots"), 0
    while True:
        bots = [bot.notice(rules.view(state, own_seats[bot.seat]), now, random) for bot in bots]
        move, deadline = next_move(bots), rules.deadline(state)
        happening: Input[object]
        if move and (deadline is None or move[0] < deadline):
            now, happening = move
        elif deadline is not None:
            now, happening = deadline, Timeout()
        else:
            return
        state, events = rules.apply(state, happening, now)
        yield AfterMove(state, events, now)
