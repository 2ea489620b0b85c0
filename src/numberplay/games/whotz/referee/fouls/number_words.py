"""Finding numbers, and the word "number", in a clue."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from string import ascii_lowercase

from rapidfuzz.distance import OSA

from numberplay.games.whotz.readings import Span
from numberplay.games.whotz.referee.data_files import is_english, listed
from numberplay.games.whotz.referee.fouls import spanish_and_russian
from numberplay.games.whotz.referee.reading.spelling import is_known, meanings_of
from numberplay.games.whotz.referee.text.cardinals import CARDINALS
from numberplay.games.whotz.referee.text.sounds import sound_of
from numberplay.games.whotz.referee.text.terms import term_of
from numberplay.games.whotz.referee.text.tokens import Token

NUMBERS = "numbers.txt"
LANGUAGES = ("en", "es", "ru")
NUMBER_EMOJI = "🔟💯"
_NUMBER_WORD = re.compile("n+[uo]?m+b+(?:e+r+|r|a|ur|re|ar|ah)(?:s|z|ed|d|ing)?")
_ROMAN = re.compile("(?=..)(?!x+$|vi$)x{0,3}(?:ix|iv|v?i{0,3})")
_BEFORE_AN_ORDINAL = frozenset(["the", "my", "your", "his", "her", "their", "our"])
_PLACING = frozenset(["came", "come", "comes", "coming", "finish", "finished", "finishing"])


def number_word_spans(tokens: Sequence[Token], language: str) -> list[Span]:
    if language not in LANGUAGES:
        return []
    spans = [token.span for token in tokens if _is_the_word_number(token.text)]
    return sorted({*spans, *spanish_and_russian.spans_in(tokens, "the word", language)})


def number_spans(clue: str, tokens: Sequence[Token], language: str) -> list[Span]:
    """Digits, and the numbers of all our languages, whichever of them the device is set to."""
    marks = "".join("#" if char.isnumeric() or char in NUMBER_EMOJI else " " for char in clue)
    spans = [found.span() for found in re.finditer("#+", marks)]
    if language not in LANGUAGES:
        return spans
    for at, token in enumerate(tokens):
        if language == "es":
            # With no Spanish dictionary, a near miss could be a real word. "Ten" is one.
            said = _is_plainly_a_number(token.text) and token.text != "ten"
        else:
            said = _is_a_number(token.text) or (token.text == "second" and _is_ordinal(tokens, at))
        if said:
            spans.append(token.span)
    spans += spanish_and_russian.spans_in(tokens, "numbers", language)
    return sorted({*spans, *_spelt_out(tokens)})


def _is_the_word_number(word: str) -> bool:
    if _NUMBER_WORD.fullmatch(word):
        return not word.startswith("nombre")  # Spanish for "name".
    near = word.startswith("n") and OSA.distance(word.removesuffix("s"), "number") == 1
    return near and not is_english(word)


@cache
def _number_words() -> frozenset[str]:
    return listed(NUMBERS, "ordinals").union(CARDINALS)


def _is_plainly_a_number(word: str) -> bool:
    lists = _number_words(), listed(NUMBERS, "other numbers"), listed(NUMBERS, "misspelt")
    return any(word in each for each in lists) or bool(_ROMAN.fullmatch(word))


@lru_cache(maxsize=4096)
def _is_a_number(word: str) -> bool:
    if _is_plainly_a_number(word):
        return True
    unknown = word.isalpha() and not is_english(word) and not is_known(word)
    return unknown and (_is_run_together(word) or _is_misspelt(word))


def _is_run_together(word: str) -> bool:
    """As "twentyone" and "fourleaf" are."""
    for number in _number_words() | {"fourty", "ninty"}:
        rest = word.removeprefix(number)
        if rest != word and (_is_a_number(rest) or (len(rest) > 3 and is_known(rest))):
            return True
    return False


def _is_misspelt(word: str) -> bool:
    """Whether a number is the nearest word, with no other as near."""
    if len(word) < 5:
        return False
    word = re.sub(r"(.)\1\1+", r"\1", word)
    slips, number = min((OSA.distance(word, each), each) for each in _number_words())
    alike = sound_of(word) == sound_of(number)
    if word[0] != number[0] or slips > (2 if alike and len(word) > 5 else 1):
        return False
    # "Thirsy" is as near to "thirsty" as to "thirty".
    longer = {
        word[:at] + each + word[at:] for at in range(1, len(word)) for each in ascii_lowercase
    }
    if not alike and any(map(is_english, longer - _number_words())):
        return False
    others = (each for each in meanings_of(word) if each != word and each not in _number_words())
    return all(OSA.distance(word, other) > slips for other in others)


def _is_ordinal(tokens: Sequence[Token], at: int) -> bool:
    before = tokens[at - 1].text if at else ""
    after = tokens[at + 1].text if at + 1 < len(tokens) else ""
    if after in ("hand", "hands"):
        return False
    if before in _PLACING or after in listed(NUMBERS, "ordinal second"):
        return True
    return before in _BEFORE_AN_ORDINAL and bool(after and term_of(after))


def _spelt_out(tokens: Sequence[Token]) -> Iterator[Span]:
    """As "s i x" is."""
    letters = "".join(token.text if len(token.text) == 1 else " " for token in tokens)
    for found in re.finditer("[a-z]{3,}", letters):
        if found[0] in _number_words():
            yield tokens[found.start()].span[0], tokens[found.end() - 1].span[1]
