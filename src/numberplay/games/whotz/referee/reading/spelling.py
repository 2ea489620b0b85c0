"""What a child meant by a word that is not in the dictionary."""

import re
from collections import Counter
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from numberplay.games.whotz.referee.data_files import is_english, listed
from numberplay.games.whotz.referee.knowledge.index import shipped_knowledge
from numberplay.games.whotz.referee.reading.calculations import OPERATOR_WORDS
from numberplay.games.whotz.referee.text.sounds import sound_of
from numberplay.games.whotz.referee.text.terms import WORDS, pairs_in, term_of

LONGEST_WORD = 24
MOST_MEANINGS = 4


def is_known(word: str) -> bool:
    return word in vocabulary() or term_of(word) in shipped_knowledge().terms


@lru_cache(maxsize=4096)
def meanings_of(word: str) -> tuple[str, ...]:
    """The known words that this one may be, the likeliest first."""
    if is_known(word) or not (word.isascii() and word.isalpha()) or len(word) > LONGEST_WORD:
        return (word,)
    if is_english(word):
        return (word, *filter(is_known, _other_tenses(word)), *_sound_alikes(word))
    return _near_words(word) or (word,)


def as_two_words(word: str) -> tuple[str, str] | None:
    """A word that lacks a space, such as "snowwhite"."""
    if is_known(word) or is_english(word) or len(word) > LONGEST_WORD:
        return None
    near = meanings_of(word)[0]
    if near != word and (OSA.distance(word, near) == 1 or sound_of(word) == sound_of(near)):
        return None
    short = {"a", "an", "in", "on", "of"}
    for cut in range(1, len(word)):
        halves = word[:cut], word[cut:]
        if all(half in short or (len(half) > 2 and is_known(half)) for half in halves):
            return halves
    return None


def _near_words(word: str) -> tuple[str, ...]:
    if len(word) < 3:
        return ()
    reach = 2 if len(word) < 8 else 3
    sound = sound_of(word)
    costs = {}
    for other, slips in _within(1, word) + _within(reach, word, sound[0]):
        alike = sound_of(other) == sound
        same_start = other[0] == word[0]
        if alike or (slips == 1 and (same_start or len(word) > 3)):
            costs[other] = slips - 0.75 * alike
        elif slips == 2 and same_start and len(word) > 5:
            costs[other] = slips
    best = min(costs.values(), default=0)
    likely = [other for other in costs if costs[other] < best + 1]
    likely.sort(key=lambda other: (other not in OPERATOR_WORDS, -vocabulary()[other], other))
    return tuple(likely[:MOST_MEANINGS])


def _sound_alikes(word: str) -> list[str]:
    """Such as "nickel" for "nickle". Short words have too many."""
    if len(word) < 6:
        return []
    near = _within(1, word)
    return [other for other, _ in near if _consonants(other) == _consonants(word)]


def _within(slips: int, word: str, first_sound: str = "") -> list[tuple[str, int]]:
    # A slip loses one kind of letter at most, and gains one. In a browser, where RapidFuzz is
    # plain Python, this spares it nearly all of its work.
    own = _letters(word)
    others = [
        other
        for other, letters in _about_as_long(len(word), slips, first_sound)
        if (own & ~letters).bit_count() <= slips and (letters & ~own).bit_count() <= slips
    ]
    near = process.extract(word, others, scorer=OSA.distance, score_cutoff=slips, limit=12)
    return [(other, int(distance)) for other, distance, _ in near]


def _consonants(word: str) -> str:
    return sound_of(word).replace("a", "")


def _other_tenses(word: str) -> list[str]:
    root = re.sub("(?:ing|ed|s)$", "", word)
    if len(root) < 3:
        return []
    roots = [root, root + "e", root[:-1]] if root[-1] == root[-2] else [root, root + "e"]
    return [each + ending for each in roots for ending in ("", "ed", "ing") if root != word]


@cache
def vocabulary() -> Counter[str]:
    """Every word that the reader knows, with how often it is used."""
    said = (
        " ".join(each.fact.words for each in shipped_knowledge().phrasings).lower().replace("'", "")
    )
    words = Counter(re.findall("[a-z]+", said))
    words.update(term for term in shipped_knowledge().terms if term.isalpha())
    for section in "synonyms", "phrases":
        words.update(word for _, other in pairs_in(section) for word in other.split("_"))
    words.update(listed(WORDS, "mild") | listed(WORDS, "twists") | listed(WORDS, "game words"))
    words.update(dict.fromkeys(listed(WORDS, "grammar") | OPERATOR_WORDS, 50))
    return words


def _letters(word: str) -> int:
    """A bit for each that it has."""
    return sum(1 << ord(letter) for letter in set(word))


@cache
def _about_as_long(length: int, slips: int, first_sound: str) -> list[tuple[str, int]]:
    return [each for each in _starting(first_sound) if abs(len(each[0]) - length) <= slips]


@cache
def _starting(sound: str) -> list[tuple[str, int]]:
    return [(word, letters) for word, letters, start in _spellings() if start.startswith(sound)]


@cache
def _spellings() -> list[tuple[str, int, str]]:
    """Each with its letters, and the sound of its start."""
    words = sorted(word for word in vocabulary() if len(word) > 2 and word.isalpha())
    return [(word, _letters(word), sound_of(word[:3])) for word in words]
