"""A whole game in one file: players take one or two sweets in turn, and the last sweet wins."""

from enum import auto
from types import SimpleNamespace

from msgspec import Struct
from msgspec.structs import replace

from numberplay.arithmetic.topics import Topic
from numberplay.engine import inputs
from numberplay.engine.entry import (
    Entry,
    Kit,
    Lessons,
    Request,
    Response,
    RuleSet,
    Suits,
    TableSize,
)
from numberplay.engine.refusals import Cause, Reason, Refused, require_between
from numberplay.engine.standings import Ending, Side, Standings, final_standings


class Settings(Struct, frozen=True):
    sweets: int = 5

    def check(self):
        require_between("sweets", self.sweets, 3, 20)


class Player(Struct, frozen=True):
    most: int = 2

    def check(self, settings):
        require_between("most", self.most, 1, settings.sweets)


class SweetsReason(Cause):
    TOO_GREEDY = auto()


class SweetsEnding(Ending):
    ALL_GONE = auto()


class Take(inputs.Action, frozen=True):
    sweets: int


class Bowl(Struct, frozen=True, tag=True):
    sweets: int
    players: tuple[Player, ...]
    active: int = 0


class BowlView(Struct, frozen=True, tag=True):
    sweets: int
    mine: bool


class Greedy(Struct, frozen=True, tag=True):
    action: Take | None = None
    at_ms: int = 0


def apply(bowl, happening, now):
    if not isinstance(happening, inputs.Act):
        return replace(bowl, sweets=0) if isinstance(happening, inputs.Stop) else bowl, ()
    if not isinstance(happening.action, Take):
        raise Refused(Reason.WRONG_GAME)
    if happening.seat != bowl.active:
        raise Refused(Reason.NOT_YOUR_TURN)
    if not 0 < happening.action.sweets <= min(bowl.sweets, bowl.players[bowl.active].most):
        raise Refused(SweetsReason.TOO_GREEDY)
    left = bowl.sweets - happening.action.sweets
    return replace(bowl, sweets=left, active=(bowl.active + bool(left)) % len(bowl.players)), ()


def standings(bowl):
    seats = range(len(bowl.players))
    sides = tuple(Side((seat,), int(not bowl.sweets and seat == bowl.active)) for seat in seats)
    if bowl.sweets:
        return Standings(sides)
    return final_standings(sides, SweetsEnding.ALL_GONE, ({} for _ in seats))


ENTRY = Entry(
    name="sweets",
    rule_sets=(
        RuleSet(
            id="sweets",
            rules=SimpleNamespace(
                new=lambda start: Bowl(start.settings.sweets, tuple(start.players)),
                apply=apply,
                deadline=lambda bowl: None,
                needs=lambda bowl: (frozenset({bowl.active}),),
                begun=lambda bowl: True,
                view=lambda bowl, seats: BowlView(bowl.sweets, bowl.active in seats),
                standings=standings,
            ),
            state=Bowl,
            view=BowlView,
            actions=Take,
            mind=Greedy,
            notice=lambda _, view, moment: Greedy(Take(1) if view.mine else None, moment.after(0)),
        ),
    ),
    settings=Settings,
    player=Player,
    lessons=Lessons(
        topics={Topic.SUMS_TO_5: Suits(4, 6, (0,))},
        prefix="sweets-",
        table_size=TableSize(range(2, 4), apart=2, most=4),
        settings_for=lambda *_: {"sweets": 3},
        kit_for=lambda *_: Kit(),
    ),
    requests=(Request("sweets/flavour", lambda *_: Response(b"lemon", "text/plain")),),
)
