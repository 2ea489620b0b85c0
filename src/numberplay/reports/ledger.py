"""The running totals behind a report. Lessons are folded in one by one, and then let go."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from numberplay.reports.evidence import WINDOW, Evidence
from numberplay.reports.merging import joined
from numberplay.reports.moves import KINDS, Move, MoveReader, Tally, read_records
from numberplay.reports.sums import Strand, Sum

MOST_SPANS = 20


class ReportedLesson(Struct, frozen=True):
    number: int
    began_ms: int


class Counts:
    """Moves by kind, with those that were helped kept apart."""

    __slots__ = ("by_help",)

    def __init__(self) -> None:
        self.by_help = dict.fromkeys(KINDS, 0), dict.fromkeys(KINDS, 0)

    def update(self, other: "Counts") -> None:
        for mine, theirs in zip(self.by_help, other.by_help, strict=True):
            for kind, count in theirs.items():
                if count:
                    mine[kind] += count

    @property
    def alone(self) -> Tally:
        return Tally(**self.by_help[False])

    @property
    def helped(self) -> Tally:
        return Tally(**self.by_help[True])


def combined(counts: Iterable[Counts]) -> Counts:
    total = Counts()
    for each in counts:
        total.update(each)
    return total


class Account:
    """All that is known of one child. It stops growing, however many lessons there are."""

    def __init__(self) -> None:
        self.lessons = 0
        self.by_span: defaultdict[int, Counts] = defaultdict(Counts)
        self.facts: defaultdict[Sum, Evidence] = defaultdict(Evidence)
        self.strands: defaultdict[Strand, Evidence] = defaultdict(Evidence)
        self.met_in: dict[Strand, int] = {}
        """How many lessons the child had played before last meeting each strand."""
        self.sums = Evidence()
        self.count_rule = Evidence()
        self.colour_rule = Evidence()
        self.spotting = Evidence()
        """Of the times that a brew was in the child's hands, whether they claimed it."""
        self.missed_brews: deque[tuple[int, Sum]] = deque(maxlen=WINDOW)
        """The latest, each with how many lessons the child had played before it."""

    def weigh(self, move: Move, worked: Sum) -> None:
        if move.kind == "missed_brews":
            # The child may not have added the cards at all, so it says nothing sure of the fact.
            self.spotting.add(True)
            self.missed_brews.append((self.lessons, worked))
            return
        if move.kind == "brewed":
            self.spotting.add(False)
        missed = not move.right
        self.sums.add(missed)
        self.strands[worked.strand].add(missed)
        self.met_in[worked.strand] = self.lessons
        if worked.is_fact:
            self.facts[worked].add(missed)
        # The game checks the total, the count and the colours in turn, and names the first fault.
        if move.potion and not missed:
            self.count_rule.add(move.kind == "wrong_count")
            if move.kind != "wrong_count":
                self.colour_rule.add(move.kind == "wrong_colour")


class Ledger:
    """For each lesson in order: `add` its events, a few at a time if need be, then `close` it."""

    def __init__(
        self,
        names: Mapping[int, str],
        lessons: Sequence[ReportedLesson],
        merged: Mapping[int, int] | None = None,
    ) -> None:
        self._merged = merged or {}
        self.names = names
        self.lessons = lessons
        self.accounts = {child: Account() for child in names}
        self.lessons_per_span = max(1, -(-len(lessons) // MOST_SPANS))
        self.unreadable = 0
        self._closed = 0
        self._reader = MoveReader(names)
        self._today: defaultdict[int, Counts] = defaultdict(Counts)

    def add(self, stored: Sequence[bytes]) -> None:
        records = joined(read_records(stored), self._merged)
        self.unreadable += len(stored) - len(records)
        for move in self._reader.moves(records):
            self._today[move.child].by_help[move.helped][move.kind] += 1
            if move.sum and not move.helped:
                self.accounts[move.child].weigh(move, move.sum)

    def close(self) -> dict[int, Counts]:
        """Returns what each child who played did in this lesson."""
        today = {child: Counts() for child in self._reader.took_part} | self._today
        for child, counts in today.items():
            account = self.accounts[child]
            account.lessons += 1
            account.by_span[self._closed // self.lessons_per_span].update(counts)
        self._today.clear()
        self._reader = MoveReader(self.names)
        self._closed += 1
        return today
