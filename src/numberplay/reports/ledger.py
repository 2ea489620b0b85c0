"""The running totals behind a report. Lessons are folded in one by one, and then let go."""

from collections import Counter, defaultdict, deque
from collections.abc import Mapping, Sequence

from msgspec import Struct

from numberplay.reports.evidence import WINDOW, Evidence
from numberplay.reports.moves import Move, MoveReader, Tally, read_records
from numberplay.reports.sums import Strand, Sum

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
        self, names: Mapping[int, str], lessons: Sequence[ReportedLesson], merged: Mapping[int, int]
    ) -> None:
        self._merged = merged
        self.names = names
        self.lessons = lessons
        self.accounts = {child: Account() for child in names}
        self.lessons_per_span = max(1, -(-len(lessons) // MOST_SPANS))
        self.unreadable = 0
        self._closed = 0
        self._reader = MoveReader(names, merged)
        self._kinds: defaultdict[tuple[int, bool], Counter[str]] = defaultdict(Counter)
        """This lesson's moves, by child and by whether they were helped."""

    def add(self, stored: Sequence[bytes]) -> None:
        records = read_records(stored)
        self.unreadable += len(stored) - len(records)
        for move in self._reader.moves(records):
            self._kinds[move.child, move.helped][move.kind] += 1
            if move.sum and not move.helped:
                self.accounts[move.child].weigh(move, move.sum)

    def close(self) -> dict[int, Counts]:
        """Returns what each child who played did in this lesson."""
        today, kinds = {}, self._kinds
        for child in self._reader.took_part.union(child for child, _ in kinds):
            today[child] = Counts(Tally(**kinds[child, False]), Tally(**kinds[child, True]))
            account = self.accounts[child]
            account.lessons += 1
            account.by_span[self._closed // self.lessons_per_span] += today[child]
        kinds.clear()
        self._reader = MoveReader(self.names, self._merged)
        self._closed += 1
        return today
