"""The number that a clue stands for."""

from numberplay.games.whotz.referee.knowledge.facts import OwnFact
from numberplay.games.whotz.referee.reading.meaning import Operand
from numberplay.games.whotz.referee.reading.reader import LONGEST_READ, reader_of
from numberplay.games.whotz.referee.working import Part, Reading


def guess(clue: str, own: tuple[OwnFact, ...] = ()) -> Reading | None:
    """The clue's answer with its working, or None unless every part of it is understood."""
    meaning = reader_of(clue, own).meaning if len(clue) <= LONGEST_READ else None
    if meaning is None or (meaning.steps and meaning.value < 0):
        return None
    return Reading(meaning.value, tuple(map(_part, meaning.operands)), meaning.steps)


def _part(operand: Operand) -> Part:
    fact = operand.fact
    kind = fact.kinds[0] if fact.kinds else None
    return Part(fact.words, fact.value, kind, fact.difficulty, operand.span, fact.country)
