"""Adding up simulated games as they come, in a fixed amount of memory."""

from collections import Counter
from math import sqrt
from statistics import NormalDist

from numberplay.games.numerus.bots.simulation import Played

_Z = NormalDist().inv_cdf(0.975)


class Summary:
    def __init__(self, seats: int) -> None:
        self.games = self.length_ms = 0
        self.wins = [0.0] * seats
        """A shared win is split among its winners."""
        self.shared_wins = [0] * seats
        self.points = [0] * seats
        self.potions = [0] * seats
        self.endings = Counter[str | None]()

    def add(self, played: Played) -> None:
        self.games += 1
        self.length_ms += played.length_ms
        self.endings[played.standings.ending] += 1
        winners = played.standings.winners
        for seat in winners:
            self.wins[seat] += 1 / len(winners)
            self.shared_wins[seat] += len(winners) > 1
        for seat, player in enumerate(played.table.players):
            self.points[seat] += player.points
            self.potions[seat] += len(player.potions)


def confidence_interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest near 0 and 1."""
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * sqrt(max(0, wins * (games - wins)) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0, centre - half), min(1, centre + half)
