"""From records to what each child did. Every report reads its records through here."""

from collections.abc import Container, Iterable, Iterator, Mapping
from operator import add

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from numberplay.arithmetic.shown import ShownSum, shown
from numberplay.arithmetic.sums import Sum
from numberplay.engine.bad_json import BAD_JSON
from numberplay.learning.answers import Answer, Source, answer_claimed, answer_in, cards_sum
from numberplay.records.events import (
    BrewMissed,
    GameEnded,
    PotionCard,
    PotionClaimed,
    Record,
    SetScored,
    SumAnswered,
    TotalKeyed,
)
from numberplay.records.outcomes import is_unfinished

_decode = msgspec.json.Decoder(Record).decode


class Tally(Struct, frozen=True, gc=False):
    """How many moves there were of each kind."""

    brewed: int = 0
    wrong_total: int = 0
    wrong_count: int = 0
    """This and a wrong colour have the right total: the sum was known, and a rule overlooked."""
    wrong_colour: int = 0
    unfinished: int = 0
    keyed_right: int = 0
    keyed_wrong: int = 0
    described: int = 0
    guessed: int = 0
    missed_brews: int = 0
    """No answer was given, so these are not among the sums."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*map(add, astuple(self), astuple(other)))

    @property
    def right_sums(self) -> int:
        return self.brewed + self.wrong_count + self.wrong_colour + self.keyed_right

    @property
    def sums(self) -> int:
        return self.right_sums + self.wrong_total + self.keyed_wrong


KINDS = Tally.__struct_fields__
RETRY = "retry"
"""A further try after a miss. The model learns a little from it, and no table counts it."""
_KIND_OF_FLAW = {
    None: "brewed",
    "total": "wrong_total",
    "count": "wrong_count",
    "colour": "wrong_colour",
}


class Move(Struct, frozen=True, gc=False):
    child: int
    kind: str
    """One of the KINDS, or a RETRY."""
    helped: bool
    asked: Sum | None = None
    right: bool = False
    potion: PotionCard | None = None
    answer: Answer | None = None
    """What the model learns from it."""

    @property
    def sum(self) -> ShownSum | None:
        return shown(self.asked) if self.asked else None


def read_records(stored: Iterable[bytes]) -> list[Record]:
    """Those that can be read: one damaged event must not cost a teacher the year's report."""
    records = []
    for body in stored:
        try:
            records.append(_decode(body))
        except BAD_JSON:
            continue
    return records


class MoveReader:
    """Reads one lesson's records in order, all at once or a few at a time."""

    def __init__(self, children: Container[int], merged: Mapping[int, int]) -> None:
        """Events are never rewritten, so `merged` leads from an id that is gone to its heir."""
        self._children, self._merged = children, merged
        self._last_keyed: dict[int, TotalKeyed] = {}
        self.took_part: set[int] = set()
        """The children who were in a game, whether or not they made a move that is counted."""

    def moves_and_retries(self, records: Iterable[Record]) -> Iterator[Move]:
        for record in records:
            event = record.event
            for seat in record.present:
                if (child := self._child_at(record, seat)) is not None:
                    self.took_part.add(child)
            if isinstance(event, SetScored):
                yield from self._scored(record, event)
            elif not isinstance(event, GameEnded):
                child = self._child_at(record, event.seat)
                if child is not None:
                    yield self._move(child, event, record.game)

    def _move(
        self, child: int, event: PotionClaimed | BrewMissed | TotalKeyed | SumAnswered, game: str
    ) -> Move:
        if isinstance(event, PotionClaimed):
            return _claim(child, event, game)
        if isinstance(event, BrewMissed):
            answer = answer_in(event)
            return Move(child, "missed_brews", event.helped, cards_sum(event), answer=answer)
        if isinstance(event, TotalKeyed) and not self._is_first_answer(child, event):
            event = replace(event, misses=event.misses or 1)
        return _tried(child, event)

    def _scored(self, record: Record, event: SetScored) -> Iterator[Move]:
        if (describer := self._child_at(record, event.describer)) is not None:
            self._last_keyed.pop(describer, None)
        if event.outcome in ("guessed", "awarded"):
            if describer is not None:
                yield Move(describer, "described", event.helped)
            if (child := self._child_at(record, event.by)) is not None:
                yield Move(child, "guessed", False)

    def _child_at(self, record: Record, seat: int | None) -> int | None:
        """None for a bot, and for a child who has been deleted."""
        if seat is None or seat in record.bots or not 0 <= seat < len(record.lineup):
            return None
        child = self._merged.get(record.lineup[seat], record.lineup[seat])
        return child if child in self._children else None

    def _is_first_answer(self, child: int, keyed: TotalKeyed) -> bool:
        """A describer tries until the total is right. Older events do not say which try it is."""
        last, self._last_keyed[child] = self._last_keyed.get(child), keyed
        return not last or last.right or last.tiles != keyed.tiles or last.took_ms > keyed.took_ms


def _claim(child: int, claim: PotionClaimed, game: str) -> Move:
    if is_unfinished(claim, game):
        return Move(child, "unfinished", claim.helped)
    kind, right = _KIND_OF_FLAW.get(claim.flaw, "unfinished"), claim.flaw != "total"
    answer = answer_claimed(claim)
    return Move(
        child, kind, claim.helped, answer.asked if answer else None, right, claim.potion, answer
    )


def _tried(child: int, event: TotalKeyed | SumAnswered) -> Move:
    kind = RETRY if event.misses else "keyed_right" if event.right else "keyed_wrong"
    answer = answer_in(event)
    helped = bool(answer and answer.source is Source.HELPED)
    return Move(child, kind, helped, answer.asked if answer else None, event.right, answer=answer)
