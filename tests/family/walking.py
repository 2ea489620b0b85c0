"""A simulated child on the path: real rooms and real filing, with a clock that is turned by hand.

The child chooses moves as a bot would, at a pace of their own, and gets sums wrong by their level.
They never tap to hurry a rival.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from numberplay.arithmetic.sums import Sum, sum_of
from numberplay.engine.bots import Moment, Skill
from numberplay.engine.refusals import Refused
from numberplay.family.children import new_child
from numberplay.family.filing import file_notes
from numberplay.family.going_on import next_table
from numberplay.family.household import Household
from numberplay.family.path.journey import having_seen
from numberplay.games.numerus.practice.state import Claim, EndTurn
from numberplay.games.shop.actions import KeyAnswer, PickFromTray
from numberplay.games.shop.bot import worked_out
from numberplay.games.whotz.actions import Guess, KeyTotal
from numberplay.rooms import commands
from numberplay.rooms.changes.homes import lay
from numberplay.rooms.changes.timing import wake_at
from numberplay.rooms.learner import DAY_MS
from numberplay.rooms.players import Creature, Home
from numberplay.rooms.room import HOST_DEVICE, new_room
from numberplay.rooms.step import step
from tests.learning.children import Child

HOME = Home("family", 1)
TEN_MINUTES_MS = 600_000
BETWEEN_LEVELS_MS = 15_000
GIVES_UP_MS = 20 * 60_000


class Level(NamedTuple):
    game: str
    minutes: float
    won: bool | None
    score: int


class Day(NamedTuple):
    levels: list[Level]
    prizes: tuple
    closed: bool

    @property
    def minutes(self):
        return sum(level.minutes for level in self.levels)


@dataclass
class Walker:
    age: int
    quick: bool
    seed: int = 0
    now: int = 0
    sent: int = 0
    days: list[Day] = field(default_factory=list)

    def __post_init__(self):
        self.random = Random(f"{self.age}/{self.quick}/{self.seed}")
        self.child = Child(self.age + (1.5 if self.quick else -1.5), gain=0.1)
        self.skill, self.slowness = (Skill.HARD, 1.2) if self.quick else (Skill.EASY, 2)
        record = new_child(HOME.family, HOME.child, "Ines", Creature.FOX).aged(self.age)
        self.household = Household((record,))

    @property
    def record(self):
        return self.household.child(HOME.child)

    def play_a_day(self):
        """Until the shop closes, starting no level once ten minutes are up."""
        today, levels, prizes = len(self.days), [], ()
        self.now = began = today * DAY_MS + DAY_MS // 2
        self.child.sleep()
        while self.now - began < TEN_MINUTES_MS and (
            table := next_table(self.record, today, self.random)
        ):
            levels.append(self._play(table, today))
            self.now += BETWEEN_LEVELS_MS
            if news := (journey := self.record.journey).news:
                prizes += news
                seen = replace(self.record, journey=having_seen(journey, news[-1]))
                self.household = self.household.with_child(seen)
        self.days.append(Day(levels, prizes, self.record.journey.is_closed(today)))

    def _play(self, table, today):
        began, room = (
            self.now,
            new_room("BCDG", str(self.random.random()), table.setup, "", self.now),
        )
        room = lay(room, table, [commands.Arrival(HOME, self.record)])
        room, _ = step(room, commands.Arrive("", {1: self.record.known(today)}), self.now)
        mind, plan, due = room.game.mind(), None, None
        while room.playing:
            assert self.now - began < GIVES_UP_MS, f"Stuck in {table.setup.game}"
            match = room.match
            view = room.game.rules.view(match.state, frozenset({0}))
            moment = Moment(
                0, self.skill, match.clock_ms, self.random, kit=room.kit(room.entry.kit)
            )
            mind = room.game.notice(mind, view, moment)
            if (mind.action, mind.at_ms) != plan:
                plan, took_ms = (mind.action, mind.at_ms), (mind.at_ms - match.clock_ms)
                due = self.now + round(max(took_ms, 500) * self.slowness) if mind.action else None
            wake = wake_at(room)
            if due is None or (wake is not None and wake < due):
                self.now = wake
                room, _ = step(room, commands.Wake(), self.now)
                continue
            self.now, self.sent = due, self.sent + 1
            move = commands.Play(room.matches_started, 1, self._humanly(mind.action, view))
            with suppress(Refused):
                room, _ = step(room, commands.Sent(HOST_DEVICE, "tab", self.sent, move), self.now)
            mind, plan = replace(mind, action=None), None
            if isinstance(move.action, KeyTotal | Guess):
                mind = room.game.mind()
        self.household, _ = file_notes(self.household, room, HOME)
        standings = room.game.rules.standings(room.match.state)
        won = 0 in standings.winners if len(standings.sides) > 1 else None
        return Level(table.setup.game, (self.now - began) / 60_000, won, standings.sides[0].score)

    def _misses(self, asked):
        return not self.child.answer(asked, self.random).right

    def _humanly(self, action, view):
        """Help lets a child through after two misses."""
        match action:
            case KeyAnswer() | PickFromTray():
                order, took_ms = view.counters[0].order, round(action.took_ms * self.slowness)
                asked = _asked_by(order, worked_out(order, 0))
                return worked_out(order, took_ms, slips=order.misses < 2 and self._misses(asked))
            case Claim(turn):
                asked = sum_of(view.table.operation, [each.card.value for each in view.opened])
                return EndTurn(turn) if asked and self._misses(asked) else action
            case KeyTotal(hand):
                peek = view.phase.peek
                asked = sum_of(view.operation, peek.tiles)
                slips = peek.wrong_total is None and asked and self._misses(asked)
                return KeyTotal(hand, view.operation.total(peek.tiles) + bool(slips))
            case Guess(hand, total):
                slips = not view.phase.guesses and self.random.random() < (
                    0.1 if self.quick else 0.4
                )
                return Guess(hand, total + 2 * slips)
        return action


def _asked_by(order, right):
    if isinstance(right, PickFromTray):
        numbers = tuple(order.tray[place] for place in right.places)
    else:
        numbers = tuple(right.answer if each is None else each for each in order.question.numbers)
    return Sum(order.question.operator, numbers)


def walked(age, quick, days=30, seed=0):
    walker = Walker(age, quick, seed)
    for _ in range(days):
        walker.play_a_day()
    return walker
