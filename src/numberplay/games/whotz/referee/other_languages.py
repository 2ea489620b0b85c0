"""Numbers, and the word "number", in Spanish and Russian."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from numberplay.games.whotz.referee.data_files import alternatives, sections_of
from numberplay.games.whotz.referee.text.tokens import Token
from numberplay.games.whotz.referee.working import Span

FILES = {"es": "numbers_es.txt", "ru": "numbers_ru.txt"}
# Shorter words than these have too many innocent neighbours, so their misspellings are listed.
SHORTEST_BY_SOUND = {"es": 4, "ru": 6}


def spans_in(tokens: Sequence[Token], section: str, device: str) -> Iterator[Span]:
    """Where a word of that section is said, and cannot be meant in another way."""
    for language in FILES:
        # Russian letters are always Russian, but Latin ones are Spanish only on a Spanish device.
        said = {
            at
            for at, token in enumerate(tokens)
            if _is_listed(token.text, language, section, language in (device, "ru"))
        }
        if section == "numbers":
            said |= _marked(tokens, language, "only here")
            if language == device == "es":
                said |= _marked(tokens, language, "only here, in Spanish")
        if said:
            yield from (tokens[at].span for at in said - _marked(tokens, language, "not here"))


@lru_cache(maxsize=4096)
def _is_listed(word: str, language: str, section: str, at_home: bool) -> bool:
    if word.isascii() != (language == "es") or word in _words(language, "other words"):
        return False
    if not at_home:
        # Near misses are left alone: they may be misspelt English.
        return word in _words(language, section) and word not in _words(language, "English too")
    if word in _words(language, section) or word in _words(language, f"{section}, misspelt"):
        return True
    sound = _sound_of(word, language)
    if len(word) >= SHORTEST_BY_SOUND[language] and sound in _sounds(language, section):
        return True
    unmistakable = _sounds(language, f"{section}, with any slip")
    return bool(process.extractOne(sound, unmistakable, scorer=OSA.distance, score_cutoff=1))


def _marked(tokens: Sequence[Token], language: str, section: str) -> set[int]:
    """The places of the words that stand between < and > in a pattern of that section."""
    line = "".join(f" {token.text}" for token in tokens) + " "
    return {
        line.count(" ", 0, found.start("marked")) - 1
        for pattern in _patterns(language, section)
        for found in pattern.finditer(line)
    }


@cache
def _patterns(language: str, section: str) -> list[re.Pattern[str]]:
    marked = (re.sub("<([^<>]*)>", r"(?P<marked>\1)", line) for line in _lines(language, section))
    return [re.compile(f"(?= {line} )") for line in marked]


@cache
def _words(language: str, section: str) -> frozenset[str]:
    entries = " ".join(_lines(language, section)).split()
    return frozenset(word for entry in entries for word in alternatives(entry))


def _lines(language: str, section: str) -> Iterator[str]:
    sections = sections_of(FILES[language])
    for line in sections.get(section, ()):
        for name, meaning in (each.split(" = ") for each in sections["names"]):
            line = line.replace(name, meaning)
        # An indent only carries a line on.
        yield re.sub(" {2,}", "", line)


@cache
def _sounds(language: str, section: str) -> list[str]:
    return sorted({_sound_of(word, language) for word in _words(language, section)})


def _sound_of(word: str, language: str) -> str:
    """The same for words that a child would spell in the same way."""
    for spelt, sound in _spellings(language):
        word = spelt.sub(sound, word)
    return word


@cache
def _spellings(language: str) -> list[tuple[re.Pattern[str], str]]:
    rules = (line.partition(" =") for line in _lines(language, "sounds"))
    return [(re.compile(spelt), sound.strip()) for spelt, _, sound in rules]
