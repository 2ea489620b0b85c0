"""The term that a word stands for, the same for its plural and its synonyms."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from numberplay.games.whotz.readings import Span
from numberplay.games.whotz.referee.data_files import listed, sections_of
from numberplay.games.whotz.referee.text.tokens import BLANK, PAUSES, Token

WORDS = "words.txt"


class Word(NamedTuple):
    """A word as it was meant. Those of mere grammar have no term."""

    text: str
    span: Span
    term: str
    or_terms: tuple[str, ...] = ()

    @property
    def plural(self) -> bool:
        return is_plural(self.text)


def is_plural(word: str) -> bool:
    return singular(word) != _evened(word) or word in listed(WORDS, "plurals")


def singular(word: str) -> str:
    """Not always the true singular, but the same for a singular and its plural."""
    if word in listed(WORDS, "kept whole"):
        return word
    if len(word) > 4 and word.endswith("ies"):
        return word[:-3] + "y"
    if word.endswith(("ches", "shes", "xes", "sses")) and len(word) > 4:
        return word[:-2]
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        return word[:-1]
    return _evened(word)


def _evened(word: str) -> str:
    return word[:-2] + "y" if len(word) > 3 and word.endswith("ie") else word


@lru_cache(maxsize=20_000)
def term_of(word: str) -> str:
    if word in listed(WORDS, "grammar") or word in PAUSES or word == BLANK:
        return ""
    stem = singular(word)
    return _synonyms().get(stem, stem)


@cache
def terms_listed(section: str) -> frozenset[str]:
    return frozenset(term_of(word) for word in listed(WORDS, section))


def reworded(tokens: Sequence[Token]) -> Iterator[Token]:
    """The tokens with each stock phrase, such as "ping pong", put in its usual words."""
    stems = [singular(token.text) for token in tokens]
    at = 0
    while at < len(tokens):
        for phrase, usual in _phrases().get(stems[at], ()):
            if stems[at : at + len(phrase)] == phrase:
                span = (tokens[at].span[0], tokens[at + len(phrase) - 1].span[1])
                yield from (Token(text, span) for text in usual)
                at += len(phrase)
                break
        else:
            yield tokens[at]
            at += 1


def pairs_in(section: str) -> Iterator[tuple[str, str]]:
    """From each line "usual = other other", the usual word with each other one."""
    for line in sections_of(WORDS)[section]:
        usual, others = line.split("=")
        for other in others.split():
            yield usual.strip(), other


@cache
def _synonyms() -> dict[str, str]:
    return {singular(other): singular(usual) for usual, other in pairs_in("synonyms")}


@cache
def _phrases() -> dict[str, list[tuple[list[str], list[str]]]]:
    phrases: dict[str, list[tuple[list[str], list[str]]]] = {}
    for usual, other in sorted(pairs_in("phrases"), key=lambda pair: -pair[1].count("_")):
        stems = [singular(word) for word in other.split("_")]
        phrases.setdefault(stems[0], []).append((stems, usual.split()))
    return phrases
