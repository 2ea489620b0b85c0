"""What the host chooses for a game of Whotz, and for each player."""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from numberplay.arithmetic.fact_sets import TABLES
from numberplay.arithmetic.operations import Operation
from numberplay.arithmetic.topics import Topic
from numberplay.engine.refusals import Reason, Refused, check_tables, require_between
from numberplay.engine.units import OLDEST, YOUNGEST
from numberplay.games.whotz.facts import Difficulty
from numberplay.games.whotz.refusals import WhotzReason
from numberplay.games.whotz.topics import DRILLS, Drill, of_handfuls, of_tables

FEWEST_IN_TEAM = 2
MOST_TEAMS = 20
MOST_TOGETHER = 3
MOST_TILES = 6
HIGHEST_TILE = 100
MOST_HANDFULS = 60
KNOWN_FROM_AGE = {Difficulty.EASY: 6, Difficulty.MEDIUM: 9, Difficulty.HARD: 12}


class Talk(StrEnum):
    ALOUD = auto()
    TYPED = auto()
    PICTURES = auto()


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
    tables: tuple[int, ...] = ()
    """House: times tables ticked one by one. They take the place of the topic."""
    handfuls: tuple[tuple[int, int], ...] = ()
    """House: the only pairs that are drawn, for a bag built for one child."""
    dots: bool = False
    """House: a tile shows its number as dots too."""
    picture_fouls: bool = False
    """Spent kinds are still offered, and a picture clue that breaks a rule loses the tiles."""
    bot_pictures: bool = False
    """A turn that depends on a bot is in pictures, and not in typed English."""

    @property
    def drill(self) -> Drill | None:
        if self.tables:
            # Every handful takes one of a table's own tiles, so the bag holds more of those.
            return of_tables(*self.tables, values=sorted((*TABLES, *self.tables * 2)))
        if self.topic:
            return DRILLS[self.topic]
        return of_handfuls(self.operation, self.handfuls) if self.handfuls else None

    @property
    def hardest_facts(self) -> Difficulty:
        known = (each for each, age in KNOWN_FROM_AGE.items() if age <= self.age)
        return max(known, default=Difficulty.EASY)

    @property
    def tile_values(self) -> Sequence[int]:
        drill = self.drill
        return drill.values if drill else range(self.lowest_tile, self.highest_tile + 1)

    @property
    def together(self) -> bool:
        return self.teams == 1

    @property
    def plays_to_target(self) -> bool:
        """A lone team always plays agreed turns, or its scores could not be compared."""
        return self.finish is Finish.TARGET and not self.together

    def in_pictures(self, team: Iterable["WhotzPlayer"]) -> bool:
        return self.talk is Talk.PICTURES or any(player.pictures for player in team)

    def check(self) -> None:
        require_between("teams", self.teams, 1, MOST_TEAMS)
        require_between("most_tiles", self.most_tiles, 1, MOST_TILES)
        require_between("target", self.target, 1, 500)
        require_between("turns", self.turns, 1, 40)
        require_between("lowest_tile", self.lowest_tile, 0, HIGHEST_TILE - 1)
        require_between("highest_tile", self.highest_tile, 1, HIGHEST_TILE)
        require_between("timer_s", self.timer_s, 5, 300)
        require_between("untimed_cards", self.untimed_cards, 1, 20)
        require_between("age", self.age, YOUNGEST, OLDEST)
        require_between("tables", len(self.tables), 0, len(TABLES))
        check_tables(self.tables)
        require_between("handfuls", len(self.handfuls), 0, MOST_HANDFULS)
        for tile in (tile for handful in self.handfuls for tile in handful):
            require_between("handfuls", tile, 0, HIGHEST_TILE)
        if self.topic and self.topic not in DRILLS:
            raise Refused(Reason.MALFORMED, field="setup.whotz.topic")
        if self.lowest_tile >= self.highest_tile:
            raise Refused(WhotzReason.TILE_RANGE)


class Sums(Struct, frozen=True):
    """What one describer has to work out."""

    operation: Operation
    most_tiles: int
    drilled: bool = False
    """Whether the settings' drill chooses the tiles."""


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
    pictures: bool = False
    """House: their team talks in pictures, however the others talk."""

    def check(self, settings: WhotzSettings) -> None:
        require_between("team", self.team + 1, 1, settings.teams)
        require_between("most_tiles", self.most_tiles, 1, MOST_TILES)

    def sums(self, settings: WhotzSettings) -> Sums:
        if drill := settings.drill:
            own = Sums(self.operation or drill.operation, self.most_tiles or drill.tiles)
            as_others = own == Sums(drill.operation, drill.tiles)
            return Sums(drill.operation, drill.tiles, drilled=True) if as_others else own
        operation = self.operation or settings.operation
        # The game's maximum was chosen for the game's operation: six to add is not six to multiply.
        shared_most = settings.most_tiles if operation is settings.operation else None
        return Sums(operation, self.most_tiles or shared_most or operation.usual_tiles)
