"""The fouls that can be seen in a typed clue. Where there is doubt, none is called."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from numberplay.arithmetic.operations import Operation
from numberplay.games.whotz.facts import Kind, OwnFact
from numberplay.games.whotz.fouls import Foul
from numberplay.games.whotz.readings import Span, Verdict
from numberplay.games.whotz.referee.fouls.number_words import number_spans, number_word_spans
from numberplay.games.whotz.referee.fouls.patterns import spans_of
from numberplay.games.whotz.referee.knowledge.index import own_knowledge
from numberplay.games.whotz.referee.reading.meaning import span_of
from numberplay.games.whotz.referee.reading.outline import Outline, outline_of
from numberplay.games.whotz.referee.reading.reader import LONGEST_READ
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
    outline, total = outline_of(clue, own), operation.total(tiles)
    return (
        _split_digits(outline, total)
        or _drawn_tile(outline, tiles, total)
        or _repeat(outline, earlier, own)
    )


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
    unread = outline.words if outline.value is None else []
    found = {
        Foul.SPLITS_DIGITS: spans_of("digits", unread),
        Foul.SAYS_A_NUMBER: numbers,
        Foul.REFERS_TO_COMPONENTS: spans_of("pointing", unread),
    }
    return next((Verdict(foul, tuple(sorted(at))) for foul, at in found.items() if at), None)


def _split_digits(outline: Outline, total: int) -> Verdict | None:
    """Words such as "followed by" prove nothing until the facts are the total's digits."""
    if outline.value is not None or total < 10:
        return None
    said = [str(operand.fact.value) for operand in outline.operands]
    spans = set() if {*said}.isdisjoint(str(total)) else spans_of("beside a digit", outline.words)
    if not spans and not outline.calculates and sorted(said) == sorted(str(total)):
        spans = {operand.span for operand in outline.operands}
    return Verdict(Foul.SPLITS_DIGITS, tuple(sorted(spans))) if spans else None


def _drawn_tile(outline: Outline, tiles: Sequence[int], total: int) -> Verdict | None:
    if len(tiles) < 2 or not outline.calculates:
        return None
    # A reading that makes the total is the one that was meant.
    operands = outline.operands if outline.value == total else outline.sure
    used = [each for each in operands if each.fact.value in tiles and not each.implied]
    # Among words that are not understood, a fact that is the total may describe it as a whole.
    if not used or (outline.value is None and used[0].fact.value == total):
        return None
    spans = tuple(operand.span for operand in used)
    return Verdict(Foul.USES_DRAWN_TILES, spans, tile=used[0].fact.value)


def _repeat(outline: Outline, earlier: Sequence[str], own: tuple[OwnFact, ...]) -> Verdict | None:
    subjects = list(_subjects(outline, own))
    if not subjects:
        return None
    # A clue that was stopped never reached the guessers, so it spent nothing.
    given = (clue[:LONGEST_READ] for clue in earlier)
    heard = (outline_of(clue, own) for clue in given if not _in_the_wording(clue, own, "en"))
    spent = {kinds for each in heard for kinds, _ in _subjects(each, own)}
    # Where the subject is arguable, only the same doubt twice is surely a repeat.
    kinds = next((kinds for kinds, _ in subjects if kinds in spent), None)
    spans = sorted({span for other, span in subjects if other == kinds})
    return Verdict(Foul.REPEATS_CLUE_KIND, tuple(spans), kind=kinds[0]) if kinds else None


def _subjects(
    outline: Outline, own: tuple[OwnFact, ...]
) -> Iterator[tuple[tuple[Kind, ...], Span]]:
    """The kinds of the known facts, and of a few set wordings. A topic word proves no kind."""
    unsorted = own_knowledge(tuple(each for each in own if not each.kind)).phrasings
    guessed = {phrasing.fact for phrasing in unsorted}
    for fact, span, _ in outline.sure:
        if fact.kinds and fact not in guessed:
            yield fact.kinds, span
    for part, kind in product(outline.parts, (Kind.AGE, Kind.BODY, Kind.VEHICLES)):
        if spans_of(kind, part):
            yield (kind,), span_of(part)
