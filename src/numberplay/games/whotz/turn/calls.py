"""What the referee tells a describer, and what a bot shows with its guess."""

from itertools import groupby

from msgspec import Struct

from numberplay.games.whotz.facts import Kind
from numberplay.games.whotz.fouls import Foul
from numberplay.games.whotz.readings import Reading, Step, Verdict


class CluePiece(Struct, frozen=True):
    text: str
    at_fault: bool


class RefereeCall(Struct, frozen=True):
    """A stopped clue. It may give the total away, so only an appeal shows it to others."""

    pieces: tuple[CluePiece, ...]
    foul: Foul
    kind: Kind | None = None
    tile: int | None = None

    @property
    def clue(self) -> str:
        return "".join(piece.text for piece in self.pieces)


class UsedFact(Struct, frozen=True):
    words: str
    value: int


class Working(Struct, frozen=True):
    facts: tuple[UsedFact, ...]
    steps: tuple[Step, ...]
    in_pictures: bool = False
    """The facts' words are then the names of the clue's pictures, in order."""


def call_of(clue: str, verdict: Verdict) -> RefereeCall:
    at_fault = {place for start, end in verdict.spans for place in range(start, end)}
    runs = groupby(range(len(clue)), key=at_fault.__contains__)
    pieces = (CluePiece("".join(clue[place] for place in run), faulty) for faulty, run in runs)
    return RefereeCall(tuple(pieces), verdict.foul, verdict.kind, verdict.tile)


def working_of(reading: Reading) -> Working:
    facts = dict.fromkeys(UsedFact(part.words, part.value) for part in reading.parts)
    return Working(tuple(facts), reading.steps)
