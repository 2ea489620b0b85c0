"""Best scores: a player's own in each game, and a lone team's at each of its settings."""

from collections.abc import Iterable

from msgspec import Struct

from numberplay.rooms.catalogue import ENTRY_OF
from numberplay.rooms.setup import Setup

TEAM_BESTS_KEPT = 100


class Best(Struct, frozen=True):
    lineup: tuple[int, ...]
    """The team. With none, it is one player's best in this game, whatever the settings."""
    setup: Setup
    score: int

    @property
    def terms(self) -> object:
        """Only scores on the same terms compare."""
        setup = self.setup
        if not self.lineup:
            return setup.game
        return self.lineup, setup.game, setup.slow, setup.of(ENTRY_OF[setup.game])


def score_to_beat(bests: Iterable[Best], lineup: tuple[int, ...], setup: Setup) -> int | None:
    terms = Best(lineup, setup, 0).terms
    return max((best.score for best in bests if best.terms == terms), default=None)


def with_best(bests: tuple[Best, ...], latest: Best) -> tuple[Best, ...]:
    """The teams that have not played for longest make way."""
    alike = [best for best in bests if best.terms == latest.terms]
    kept = [best for best in bests if best not in alike]
    kept.append(max([*alike, latest], key=lambda best: best.score))
    teams = [best for best in kept if best.lineup]
    return (*(best for best in kept if not best.lineup), *teams[-TEAM_BESTS_KEPT:])
