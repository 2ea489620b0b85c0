"""As much as can be made of a clue, even where some of it is not understood."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from numberplay.games.whotz.facts import Kind, OwnFact
from numberplay.games.whotz.readings import Span
from numberplay.games.whotz.referee.data_files import listed
from numberplay.games.whotz.referee.knowledge.kinds import kinds_spoken_of, sure_kind
from numberplay.games.whotz.referee.reading.meaning import Operand, span_of
from numberplay.games.whotz.referee.reading.reader import Reader, reader_of
from numberplay.games.whotz.referee.text.terms import WORDS, Word
from numberplay.games.whotz.referee.text.tokens import PAUSES

NO_OPERAND = frozenset(["many", "i", "we", "you", "they", "to", "would", "will", "can"])


class Outline(NamedTuple):
    """`subjects` are the kinds of each part. `digits` counts the parts that could be a digit."""

    words: list[Word]
    understood: bool
    calculates: bool
    operands: tuple[Operand, ...]
    subjects: tuple[tuple[tuple[Kind, ...], Span], ...]
    possible_kinds: frozenset[Kind]
    digits: int = 0


@lru_cache(maxsize=1024)
def outline_of(clue: str, own: tuple[OwnFact, ...] = ()) -> Outline:
    reader = reader_of(clue, own)
    if meaning := reader.meaning:
        operands = meaning.operands
        subjects = tuple((each.fact.kinds, each.span) for each in operands if each.fact.kinds)
        kinds = frozenset(kind for each in operands for kind in each.fact.kinds)
        return Outline(reader.words, True, bool(meaning.steps), operands, subjects, kinds)
    return _in_pieces(reader)


def _in_pieces(reader: Reader) -> Outline:
    words = reader.words
    joins = listed(WORDS, "joins") | PAUSES
    operands: list[Operand] = []
    unknown: list[tuple[tuple[Kind, ...], Span]] = []
    terms = list(_between(listed(WORDS, "operators"), words, 0, len(words)))
    for start, end in terms:
        whole = reader.read(start, end)
        pieces = [(start, end)] if whole else _between(joins, words, start, end)
        read = [each for piece in pieces if (each := reader.read(*piece))]
        # A lone word, such as "seasons", may mean anything in a clause that is not understood.
        sure = whole is not None or len(terms) > 1
        operands += [
            operand if sure else operand._replace(implied=True)
            for each in read
            for operand in each.operands
        ]
        if not whole and (kind := sure_kind(words[start:end])):
            unknown.append(((kind,), span_of(words[start:end])))
    known = [(each.fact.kinds, each.span) for each in operands if not each.implied]
    digits = sum(0 <= each.fact.value <= 9 for each in operands)
    possible = {kind for each in operands for kind in each.fact.kinds}
    possible.update(kinds_spoken_of([word.term for word in words if word.term]))
    subjects = tuple(subject for subject in (*known, *unknown) if subject[0])
    return Outline(
        words, False, len(terms) > 1, tuple(operands), subjects, frozenset(possible), digits
    )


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
