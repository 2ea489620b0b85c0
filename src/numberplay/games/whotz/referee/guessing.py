"""The number that a clue stands for."""

from numberplay.games.whotz.facts import OwnFact
from numberplay.games.whotz.readings import Reading
from numberplay.games.whotz.referee.reading.reader import LONGEST_READ, reader_of


def guess(clue: str, own: tuple[OwnFact, ...] = ()) -> Reading | None:
    """The clue's answer with its working, or None unless every part of it is understood."""
    meaning = reader_of(clue, own).meaning if len(clue) <= LONGEST_READ else None
    if meaning is None or (meaning.steps and meaning.value < 0):
        return None
    return Reading(meaning.value, tuple(each.fact for each in meaning.operands), meaning.steps)
