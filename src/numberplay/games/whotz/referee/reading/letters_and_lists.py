"""Clues whose answers are worked out, not looked up: letters in a word, things in a list."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from numberplay.games.whotz.facts import Difficulty, Fact, Kind
from numberplay.games.whotz.referee.data_files import is_english
from numberplay.games.whotz.referee.knowledge.phrasings import members_of
from numberplay.games.whotz.referee.text.terms import Word, terms_listed
from numberplay.games.whotz.referee.text.tokens import PAUSES, tokens_of

_ASKING = r"(?:(?:how many|what is|whats|its|it is|count|the|amount of|number of) )*"
_SPELLING = [
    re.compile(_ASKING + pattern)
    for pattern in (
        r"(?P<what>letters|vowels) (?:are |there )*in (?P<quoted>the (?:word|name) )?(?P<word>\w+)",
        r"(?P<what>letters|vowels) (?:does )?(?P<quoted>the word )(?P<word>\w+) (?:has|have)",
        r"(?P<what>letters) (?:it takes |you need )?(?P<quoted>to spell )(?P<word>\w+)",
    )
]
_ROMAN = re.compile("m{0,3}(?:cm|cd|d?c{0,3})(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})")
_ROMAN_VALUES = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}
_LISTS = {"season": Kind.TIME, "weekday": Kind.TIME, "month": Kind.TIME, "colour": None}


def worked_out(words: Sequence[Word], clue: str) -> Fact | None:
    terms = {word.term for word in words if word.term}
    if terms & {"letter", "vowel", "roman", "alphabet"}:
        # As typed, for a word that is spelt out must not be corrected or replaced.
        tokens = tokens_of(clue[words[0].span[0] : words[-1].span[1]])
        typed = [token.text for token in tokens if token.text not in PAUSES]
        if fact := _letters_in(" ".join(typed)) or _about_a_letter(typed, terms):
            return fact
    return _things_listed(words)


def letters_in(word: str) -> Fact:
    difficulty = Difficulty.EASY if len(word) <= 9 else Difficulty.MEDIUM
    return Fact(f"letters in the word {word.upper()}", len(word), (), difficulty, for_clues=True)


def _letters_in(typed: str) -> Fact | None:
    for pattern in _SPELLING:
        found = pattern.fullmatch(typed)
        if not found:
            continue
        word = found["word"]
        # The letters in Hebrew are those of its alphabet.
        plain = is_english(word) and word not in members_of("writing")
        if not word.isalpha() or not (found["quoted"] or plain):
            return None
        if found["what"] == "letters":
            return letters_in(word)
        vowels = sum(letter in "aeiou" for letter in word)
        return Fact(f"vowels in the word {word.upper()}", vowels, (), Difficulty.MEDIUM)
    return None


def _about_a_letter(typed: Sequence[str], terms: set[str]) -> Fact | None:
    telling = terms - terms_listed("mild") - {"letter", "value", "worth", "symbol", "stand"}
    if "roman" in telling:
        numerals = [text for text in typed if _ROMAN.fullmatch(text)]
        if len(numerals) == 1 and telling <= {"roman", "numeral", *numerals}:
            values = [_ROMAN_VALUES[letter] for letter in numerals[0]]
            pairs = zip(values, [*values[1:], 0], strict=True)
            total = sum(-value if value < after else value for value, after in pairs)
            return Fact(f"{numerals[0].upper()} in Roman numerals", total, (), Difficulty.HARD)
    letters = [text for text in typed if len(text) == 1 and text in ascii_lowercase]
    placing = {"position", "place", "come", "far", "along"}
    asks_place = "where" in typed or telling & placing
    if len(letters) == 1 and asks_place and telling - placing - {*letters} == {"alphabet"}:
        words = f"the place of {letters[0].upper()} in the alphabet"
        return Fact(words, ascii_lowercase.index(letters[0]) + 1, (), Difficulty.MEDIUM)
    return None


def _things_listed(words: Sequence[Word]) -> Fact | None:
    """As in "red, green and blue: how many is that?"."""
    if not any(word.text in ("many", "count") for word in words):
        return None
    terms = [word.term for word in words if word.term and word.term not in terms_listed("mild")]
    for name, kind in _LISTS.items():
        members = members_of(name)
        things = [term for term in terms if term != name]
        if len(set(things)) == len(things) >= 3 and all(term in members for term in things):
            said = ", ".join(members[term].words for term in things)
            return Fact(said, len(things), (kind,) if kind else (), Difficulty.EASY)
    return None
