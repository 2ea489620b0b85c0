"""A bot in a seat. Its whole mind can be saved, so it goes on where it was after a restart."""

from collections.abc import Iterable
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from numberplay.bots import fast, practice, whotz
from numberplay.bots.fast import FastMind
from numberplay.bots.practice import PracticeMind
from numberplay.bots.skills import TRAITS, Skill
from numberplay.bots.thinking import Moment
from numberplay.bots.whotz import WhotzMind
from numberplay.engine.inputs import Act
from numberplay.engine.units import GameMs, Seat
from numberplay.games.numerus.fast.views import FastView
from numberplay.games.numerus.practice.views import PracticeView
from numberplay.games.whotz.referee.knowledge.facts import OwnFact
from numberplay.games.whotz.views import WhotzView


class Bot(Struct, frozen=True):
    seat: Seat
    skill: Skill
    mind: PracticeMind | FastMind | WhotzMind | None = None

    def notice(
        self,
        view: object,
        now: GameMs,
        random: Random,
        *,
        slow: bool = False,
        facts: tuple[OwnFact, ...] = (),
    ) -> "Bot":
        """After every change to the game, with the view of its own seat."""
        moment, mind = Moment(self.seat, TRAITS[self.skill], now, slow, random), self.mind
        if isinstance(view, PracticeView):
            mind = mind if isinstance(mind, PracticeMind) else PracticeMind()
            return Bot(self.seat, self.skill, practice.notice(mind, view, moment))
        if isinstance(view, FastView):
            mind = mind if isinstance(mind, FastMind) else FastMind()
            return Bot(self.seat, self.skill, fast.notice(mind, view, moment))
        if isinstance(view, WhotzView):
            mind = mind if isinstance(mind, WhotzMind) else WhotzMind()
            return Bot(self.seat, self.skill, whotz.notice(mind, view, moment, facts))
        raise TypeError(f"Expected a view of a game, got {type(view).__name__}")

    def rebuffed(self) -> "Bot":
        """Its move was refused, so it looks at the table afresh."""
        return replace(self, mind=None)


def next_move(bots: Iterable[Bot]) -> tuple[GameMs, Act] | None:
    """The move that comes first, and when."""
    moves = [(b.mind.at_ms, Act(b.seat, b.mind.action)) for b in bots if b.mind and b.mind.action]
    return min(moves, key=lambda move: move[0], default=None)
