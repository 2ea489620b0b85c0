"""What the host chooses before a game."""

from numberplay.engine.refusals import require_between
from numberplay.engine.units import duration_ms
from numberplay.games.catalogue import ENTRIES
from numberplay.rooms.catalogue import GameId, GameSettings

__all__ = ["GameId", "Setup"]


class Setup(GameSettings, frozen=True):
    game: GameId
    slow: bool = False
    time_limit_min: int | None = None
    absent_wait_s: int = 30
    stand_ins: bool = False
    """After the wait a bot plays for an absent player, who is otherwise skipped."""

    @property
    def absent_wait_ms(self) -> int:
        return duration_ms(self.absent_wait_s, slow=self.slow)

    def check(self) -> None:
        require_between("time_limit_min", self.time_limit_min, 1, 180)
        require_between("absent_wait_s", self.absent_wait_s, 5, 600)
        for entry in ENTRIES:
            self.of(entry).check()
