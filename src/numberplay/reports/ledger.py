"""The running totals behind a report. Lessons are folded in one by one, and then let go."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec import Struct

from numberplay.arithmetic.shown import ShownSum
from numberplay.learning.evidence import WINDOW
from numberplay.learning.knowledge import Knowledge
from numberplay.learning.model import Model
from numberplay.reports.groups import Classmates
from numberplay.reports.moves import KINDS, RETRY, Move, MoveReader, Tally, read_records

MOST_SPANS = 20


class ReportedLesson(Struct, frozen=True):
    number: int
    began_ms: int


class Counts(Struct, frozen=True):
    """Moves by kind, with those that were helped kept apart."""

    alone: Tally = Tally()
    helped: Tally = Tally()

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(self.alone + other.alone, self.helped + other.helped)


def _tally(kinds: Sequence[str]) -> Tally:
    return Tally(*map(kinds.count, KINDS)) if kinds else Tally()


class Account:
    """All that is known of one child. It stops growing, however many lessons there are."""

    def __init__(self, age: float | None) -> None:
        self.lessons = 0
        self.by_span: defaultdict[int, Counts] = defaultdict(Counts)
        self.model = Model(Knowledge(age))
        """Each lesson that the child played is a day of play to it."""
        self.missed_brews: deque[tuple[int, ShownSum]] = deque(maxlen=WINDOW)
        """The latest, each with how many lessons the child had played before it."""


class Ledger:
    """For each lesson in order: `add` its events, a few at a time if need be, then `close` it."""

    def __init__(
        self,
        names: Mapping[int, str],
        lessons: Sequence[ReportedLesson],
        merged: Mapping[int, int],
        ages: Mapping[int, float | None] = {},
    ) -> None:
        """`ages` are where each child's stored knowledge started, so that the two agree."""
        self._merged = merged
        self.names = names
        self.lessons = lessons
        self.accounts = {child: Account(ages.get(child)) for child in names}
        self.lessons_per_span = max(1, -(-len(lessons) // MOST_SPANS))
        self.unreadable = 0
        self._closed = 0
        self._reader = MoveReader(names, merged)
        self._kinds: defaultdict[tuple[int, bool], list[str]] = defaultdict(list)
        """This lesson's moves, by child and by whether they were helped."""

    @cached_property
    def classmates(self) -> Classmates:
        """Once every lesson has been read."""
        return Classmates([account.model for account in self.accounts.values()])

    def add(self, stored: Sequence[bytes]) -> None:
        records = read_records(stored)
        self.unreadable += len(stored) - len(records)
        by_child = defaultdict[int, list[Move]](list)
        for move in self._reader.moves_and_retries(records):
            by_child[move.child].append(move)
        for child, moves in by_child.items():
            self._add_moves(child, moves)

    def _add_moves(self, child: int, moves: Sequence[Move]) -> None:
        account = self.accounts[child]
        if answers := [move.answer for move in moves if move.answer]:
            account.model.begin(self._closed)
        for answer in answers:
            account.model.learn(answer)
        for move in moves:
            if move.kind != RETRY:
                self._kinds[child, move.helped].append(move.kind)
            if move.kind == "missed_brews" and move.sum and not move.helped:
                account.missed_brews.append((account.lessons, move.sum))

    def close(self) -> dict[int, Counts]:
        """Returns what each child who played did in this lesson."""
        today, kinds = {}, self._kinds
        for child in self._reader.took_part.union(child for child, _ in kinds):
            today[child] = Counts(_tally(kinds[child, False]), _tally(kinds[child, True]))
            account = self.accounts[child]
            account.lessons += 1
            account.model.begin(self._closed)
            account.by_span[self._closed // self.lessons_per_span] += today[child]
        kinds.clear()
        self._reader = MoveReader(self.names, self._merged)
        self._closed += 1
        return today
