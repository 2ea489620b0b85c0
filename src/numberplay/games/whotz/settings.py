"""What the host chooses for a game of Whotz, and for each player."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from numberplay.arithmetic.operations import Operation
from numberplay.arithmetic.topics import Topic
from numberplay.engine.refusals import Reason, Refused, require_between
from numberplay.games.whotz.facts import Difficulty
from numberplay.games.whotz.refusals import WhotzReason
from numberplay.games.whotz.topics import DRILLS

FEWEST_IN_TEAM = 2
MOST_TEAMS = 20
MOST_TOGETHER = 3
MOST_TILES = 6
HIGHEST_TILE = 100
KNOWN_FROM_AGE = {Difficulty.EASY: 6, Difficulty.MEDIUM: 9, Difficulty.HARD: 12}


class Talk(StrEnum):
    ALOUD = auto()
    TYPED = auto()


class CountSource(StrEnum):
    CARDS = auto()
    DIE = auto()


class Finish(StrEnum):
    TARGET = auto()
    TURNS = auto()


class TurnTime(StrEnum):
    USUAL = auto()
    DOUBLE = auto()
    UNTIMED = auto()


class WhotzSettings(Struct, frozen=True, forbid_unknown_fields=True):
    talk: Talk = Talk.ALOUD
    teams: int = 2
    """One team is the house game: two or three people against their own best score."""
    operation: Operation = Operation.ADD
    most_tiles: int | None = None
    """None is the operation's usual number."""
    source: CountSource = CountSource.CARDS
    finish: Finish = Finish.TURNS
    target: int = 20
    turns: int = 4
    lowest_tile: int = 1
    highest_tile: int = 12
    timer_s: int = 30
    untimed_cards: int | None = None
    """House: no timer, and a turn of this many cards."""
    topic: Annotated[Topic, Meta(title="Topic")] | None = None
    """House: it takes the place of the operation, the most tiles and their range."""
    referee: bool = True
    """It judges typed clues before the guessers see them."""
    ideas: bool = False
    """House: a describer may ask for an idea."""
    age: int = 6
    """Of the youngest player. Bots' clues and ideas use only what such a child knows."""

    @property
    def hardest_facts(self) -> Difficulty:
        known = (each for each, age in KNOWN_FROM_AGE.items() if age <= self.age)
        return max(known, default=Difficulty.EASY)

    @property
    def tile_values(self) -> Sequence[int]:
        chosen = range(self.lowest_tile, self.highest_tile + 1)
        return DRILLS[self.topic].values if self.topic else chosen

    @property
    def together(self) -> bool:
        return self.teams == 1

    @property
    def plays_to_target(self) -> bool:
        """A lone team always plays agreed turns, or its scores could not be compared."""
        return self.finish is Finish.TARGET and not self.together

    def check(self) -> None:
        require_between("teams", self.teams, 1, MOST_TEAMS)
        require_between("most_tiles", self.most_tiles, 1, MOST_TILES)
        require_between("target", self.target, 1, 500)
        require_between("turns", self.turns, 1, 40)
        require_between("lowest_tile", self.lowest_tile, 0, HIGHEST_TILE - 1)
        require_between("highest_tile", self.highest_tile, 1, HIGHEST_TILE)
        require_between("timer_s", self.timer_s, 5, 300)
        require_between("untimed_cards", self.untimed_cards, 1, 20)
        require_between("age", self.age, 3, 120)
        if self.topic and self.topic not in DRILLS:
            raise Refused(Reason.MALFORMED, field="setup.whotz.topic")
        if self.lowest_tile >= self.highest_tile:
            raise Refused(WhotzReason.TILE_RANGE)


class Sums(Struct, frozen=True):
    """What one describer has to work out."""

    operation: Operation
    most_tiles: int
    topic: Topic | None = None


class WhotzPlayer(Struct, frozen=True, forbid_unknown_fields=True):
    team: int = 0
    operation: Operation | None = None
    most_tiles: int | None = None
    """With the operation, for the turns in which this player describes. None is the game's."""
    shows_total: bool = False
    coached: bool = False
    """House: when the referee stops a clue, this player keeps the tiles and tries again."""
    time: TurnTime = TurnTime.USUAL
    """For every turn of their team, as guessing takes time too."""

    def check(self, settings: WhotzSettings) -> None:
        require_between("team", self.team + 1, 1, settings.teams)
        require_between("most_tiles", self.most_tiles, 1, MOST_TILES)

    def sums(self, settings: WhotzSettings) -> Sums:
        if settings.topic:
            drill = DRILLS[settings.topic]
            own = Sums(self.operation or drill.operation, self.most_tiles or drill.tiles)
            as_others = own == Sums(drill.operation, drill.tiles)
            return Sums(drill.operation, drill.tiles, settings.topic) if as_others else own
        operation = self.operation or settings.operation
        # The game's maximum was chosen for the game's operation: six to add is not six to multiply.
        shared_most = settings.most_tiles if operation is settings.operation else None
        return Sums(operation, self.most_tiles or shared_most or operation.usual_tiles)
