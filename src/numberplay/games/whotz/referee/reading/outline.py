"""As much as can be made of a clue, even where some of it is not understood."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from numberplay.games.whotz.facts import Kind, OwnFact
from numberplay.games.whotz.referee.data_files import listed
from numberplay.games.whotz.referee.knowledge.kinds import kinds_spoken_of
from numberplay.games.whotz.referee.reading.meaning import Operand
from numberplay.games.whotz.referee.reading.reader import reader_of
from numberplay.games.whotz.referee.text.terms import WORDS, Word
from numberplay.games.whotz.referee.text.tokens import PAUSES

NO_OPERAND = frozenset(["many", "i", "we", "you", "they", "to", "would", "will", "can"])


class Outline(NamedTuple):
    """`parts` are the words between the operators, and `value` is None unless all is understood.

    `operands` are all the facts that may be meant, and `sure` those that cannot be meant otherwise.
    """

    words: list[Word]
    parts: list[list[Word]]
    value: int | None
    calculates: bool
    operands: tuple[Operand, ...]
    sure: tuple[Operand, ...]
    possible_kinds: frozenset[Kind]


@lru_cache(maxsize=1024)
def outline_of(clue: str, own: tuple[OwnFact, ...] = ()) -> Outline:
    reader = reader_of(clue, own)
    words, meaning = reader.words, reader.meaning
    stretches = list(_between(listed(WORDS, "operators"), words, 0, len(words)))
    operands: list[Operand] = []
    whole: list[Operand] = []
    for start, end in [(0, len(words))] if meaning else stretches:
        if read := reader.read(start, end):
            operands += read.operands
            whole += read.operands
        else:
            for piece in _between(listed(WORDS, "joins") | PAUSES, words, start, end):
                operands += read.operands if (read := reader.read(*piece)) else ()
    kinds = {kind for each in operands for kind in each.fact.kinds}
    if not meaning:
        kinds.update(kinds_spoken_of([word.term for word in words if word.term]))
    alone = meaning and len(operands) == 1
    return Outline(
        words,
        [words[start:end] for start, end in stretches],
        meaning.value if meaning else None,
        bool(meaning.steps) if meaning else len(stretches) > 1,
        tuple(operands),
        tuple(each for each in whole if alone or _stands_alone(each, words)),
        frozenset(kinds),
    )


def _stands_alone(operand: Operand, words: Sequence[Word]) -> bool:
    """One word may lean on its neighbour: "my age plus a year", "legs plus a tail on a dog"."""
    start, end = operand.span
    said = [word for word in words if word.term and start <= word.span[0] < end]
    kinds = operand.fact.kinds
    several = any(word.plural for word in said) and Kind.BODY not in kinds
    return len(said) > 1 or several or Kind.COLLECTIVE in kinds


def _between(
    cuts: frozenset[str], words: Sequence[Word], start: int, end: int
) -> Iterator[tuple[int, int]]:
    def is_cut(at: int) -> bool:
        # "How many times" asks, and does not multiply. Nor does "we take" subtract.
        return words[at].text in cuts and not (at and words[at - 1].text in NO_OPERAND)

    for cut, group in groupby(range(start, end), is_cut):
        places = list(group)
        if not cut and any(words[at].term for at in places):
            yield places[0], places[-1] + 1
