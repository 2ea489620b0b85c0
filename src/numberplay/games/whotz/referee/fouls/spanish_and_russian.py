"""Numbers, and the word "number", in Spanish and Russian."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from numberplay.games.whotz.readings import Span
from numberplay.games.whotz.referee.data_files import alternatives, expanded
from numberplay.games.whotz.referee.fouls.patterns import spans_of
from numberplay.games.whotz.referee.text.sounds import sound_of
from numberplay.games.whotz.referee.text.tokens import Token

FILES = {"es": "numbers_es.txt", "ru": "numbers_ru.txt"}
# Shorter words than these have too many innocent neighbours, so their misspellings are listed.
SHORTEST_BY_SOUND = {"es": 4, "ru": 6}


def spans_in(tokens: Sequence[Token], section: str, device: str) -> Iterator[Span]:
    """Where a word of that section is said, and cannot be meant in another way."""
    for language, file in FILES.items():
        # Russian letters are always Russian, but Latin ones are Spanish only on a Spanish device.
        at_home = language in (device, "ru")
        said = {each.span for each in tokens if _is_listed(each.text, language, section, at_home)}
        if section == "numbers":
            said |= spans_of("only here", tokens, file)
            if language == device:
                said |= spans_of("only here, in Spanish", tokens, file)
        if said:
            yield from said - spans_of("not here", tokens, file)


@lru_cache(maxsize=4096)
def _is_listed(word: str, language: str, section: str, at_home: bool) -> bool:
    if word.isascii() != (language == "es") or word in _words(language, "other words"):
        return False
    if not at_home:
        # Near misses are left alone: they may be misspelt English.
        return word in _words(language, section) and word not in _words(language, "English too")
    if word in _words(language, section) or word in _words(language, f"{section}, misspelt"):
        return True
    sound = sound_of(word, FILES[language])
    if len(word) >= SHORTEST_BY_SOUND[language] and sound in _sounds(language, section):
        return True
    unmistakable = _sounds(language, f"{section}, with any slip")
    return bool(process.extractOne(sound, unmistakable, scorer=OSA.distance, score_cutoff=1))


@cache
def _words(language: str, section: str) -> frozenset[str]:
    entries = " ".join(expanded(FILES[language], section)).split()
    return frozenset(word for entry in entries for word in alternatives(entry))


@cache
def _sounds(language: str, section: str) -> list[str]:
    return sorted({sound_of(word, FILES[language]) for word in _words(language, section)})
