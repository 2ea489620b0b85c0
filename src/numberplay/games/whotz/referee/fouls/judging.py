"""The fouls that can be seen in a typed clue. Where there is doubt, none is called."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from numberplay.arithmetic.operations import Operation
from numberplay.games.whotz.facts import OwnFact
from numberplay.games.whotz.fouls import Foul
from numberplay.games.whotz.readings import Span, Verdict
from numberplay.games.whotz.referee.fouls.number_words import number_spans, number_word_spans
from numberplay.games.whotz.referee.fouls.patterns import spans_of
from numberplay.games.whotz.referee.reading.outline import Outline, outline_of
from numberplay.games.whotz.referee.reading.reader import LONGEST_READ
from numberplay.games.whotz.referee.text.terms import Word
from numberplay.games.whotz.referee.text.tokens import tokens_of


def judge(
    clue: str,
    tiles: Sequence[int],
    operation: Operation,
    earlier: Sequence[str] = (),
    own: tuple[OwnFact, ...] = (),
    language: str = "en",
) -> Verdict | None:
    """The foul in a clue, if one is certain. `earlier` are the clues for the turn's past totals.

    On a Spanish or Russian device only numbers and the word "number" are called, and in any other
    language only digits.
    """
    clue = clue[:LONGEST_READ]
    verdict = _in_the_wording(clue, own, language)
    if verdict or language != "en":
        return verdict
    outline = outline_of(clue, own)
    return _drawn_tile(outline, tiles) or next(_repeats(outline, earlier, own), None)


@lru_cache(maxsize=1024)
def _in_the_wording(clue: str, own: tuple[OwnFact, ...], language: str) -> Verdict | None:
    """The fouls that depend on neither the tiles nor the turn so far."""
    tokens = tokens_of(clue)
    if spans := number_word_spans(tokens, language):
        return Verdict(Foul.SAYS_NUMBER_WORD, tuple(spans))
    numbers = number_spans(clue, tokens, language)
    # "The tens digit" is a place, not a number.
    if numbers and (language != "en" or any(clue[a:b].lower() != "tens" for a, b in numbers)):
        return Verdict(Foul.SAYS_A_NUMBER, tuple(numbers))
    if language != "en":
        return None
    outline = outline_of(clue, own)
    found = {
        Foul.SPLITS_DIGITS: () if outline.understood else _digit_spans(outline),
        Foul.SAYS_A_NUMBER: numbers,
        Foul.REFERS_TO_COMPONENTS: () if outline.understood else _pointing_spans(outline.words),
    }
    return next((Verdict(foul, tuple(sorted(at))) for foul, at in found.items() if at), None)


def _pointing_spans(words: Sequence[Word]) -> set[Span]:
    spans = spans_of("pointing", words)
    return spans if spans or spans_of("elsewhere", words) else spans_of("pieces", words)


def _digit_spans(outline: Outline) -> set[Span]:
    spans = spans_of("digits", outline.words)
    if not spans and outline.digits >= 1:
        spans = spans_of("beside a digit", outline.words)
    if not spans and outline.digits >= 2 and not outline.calculates:
        spans = spans_of("between digits", outline.words)
    return spans


def _drawn_tile(outline: Outline, tiles: Sequence[int]) -> Verdict | None:
    if len(tiles) < 2 or not outline.calculates:
        return None
    used = [
        operand
        for operand in outline.operands
        if operand.fact.value in tiles and not operand.implied
    ]
    if not used:
        return None
    spans = tuple(operand.span for operand in used)
    return Verdict(Foul.USES_DRAWN_TILES, spans, tile=used[0].fact.value)


def _repeats(
    outline: Outline, earlier: Sequence[str], own: tuple[OwnFact, ...]
) -> Iterator[Verdict]:
    if not outline.subjects:
        return
    # A clue that was stopped never reached the guessers, so it spent nothing.
    given = (clue[:LONGEST_READ] for clue in earlier)
    heard = (clue for clue in given if not _in_the_wording(clue, own, "en"))
    spent = {kinds for clue in heard for kinds, _ in outline_of(clue, own).subjects}
    for kinds, _ in outline.subjects:
        # Where the subject is arguable, only the same doubt twice is surely a repeat.
        if kinds in spent:
            spans = tuple(span for other, span in outline.subjects if other == kinds)
            yield Verdict(Foul.REPEATS_CLUE_KIND, spans, kind=kinds[0])
