"""Bots playing the real rules on a virtual clock, and adding up how they did."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import NormalDist
from typing import Any, NamedTuple

from numberplay.engine.bots import Moment, Skill, next_move
from numberplay.engine.entry import RuleSet
from numberplay.engine.game import Start
from numberplay.engine.inputs import Input, Timeout
from numberplay.engine.standings import Standings
from numberplay.engine.units import GameMs

_Z = NormalDist().inv_cdf(0.975)


class Played(NamedTuple):
    states: list[Any]
    """The first, and the one after each move."""
    events: list[Any]
    standings: Standings
    length_ms: GameMs


def play_out(rule_set: RuleSet, start: Start[Any, Any], skills: Sequence[Skill]) -> Played:
    rules, minds = rule_set.rules, [rule_set.mind() for _ in skills]
    own_seats = [frozenset({seat}) for seat in range(len(skills))]
    states = [rules.new(start._replace(bots=frozenset(range(len(skills)))))]
    events: list[Any] = []
    random, now = Random(f"{start.seed}/bots"), 0
    while True:
        state = states[-1]
        for seat, skill in enumerate(skills):
            moment = Moment(seat, skill, now, random, kit=start.kit)
            minds[seat] = rule_set.notice(minds[seat], rules.view(state, own_seats[seat]), moment)
        move, deadline = next_move(enumerate(minds)), rules.deadline(state)
        happening: Input[object]
        if move and (deadline is None or move[0] < deadline):
            now, happening = move
        elif deadline is not None:
            now, happening = deadline, Timeout()
        else:
            return Played(states, events, rules.standings(state), now)
        state, recorded = rules.apply(state, happening, now)
        states.append(state)
        events += recorded


class Summary:
    """Games are added as they come, in a fixed amount of memory. The lists are by side."""

    def __init__(self, sides: int) -> None:
        self.games = self.length_ms = 0
        self.wins = [0.0] * sides
        """A shared win is split among its winners."""
        self.shared_wins = [0] * sides
        self.points = [0] * sides
        self.endings = Counter[str]()

    def add(self, played: Played) -> None:
        self.games += 1
        self.length_ms += played.length_ms
        self.endings[str(played.standings.ending)] += 1
        winners = played.standings.winners
        for index in winners:
            self.wins[index] += 1 / len(winners)
            self.shared_wins[index] += len(winners) > 1
        for index, side in enumerate(played.standings.sides):
            self.points[index] += side.score

    @property
    def mean_minutes(self) -> float:
        return self.length_ms / self.games / 60_000


def confidence_interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest near 0 and 1."""
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * sqrt(max(0, wins * (games - wins)) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0, centre - half), min(1, centre + half)
