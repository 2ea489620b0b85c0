"""How a word sounds, by the rules under [sounds] in its language's file."""

import re
from functools import cache, lru_cache

from numberplay.games.whotz.referee.data_files import expanded


@lru_cache(maxsize=4096)
def sound_of(word: str, file: str = "words.txt") -> str:
    """The same for words that a child would spell in the same way."""
    for spelt, sound in _rules(file):
        word = spelt.sub(sound, word)
    return word


@cache
def _rules(file: str) -> list[tuple[re.Pattern[str], str]]:
    rules = (line.partition(" =") for line in expanded(file, "sounds"))
    return [(re.compile(spelt), sound.strip()) for spelt, _, sound in rules]
