"""Finding the one fact that some words describe."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import structs

from numberplay.games.whotz.facts import Fact
from numberplay.games.whotz.referee.data_files import listed
from numberplay.games.whotz.referee.knowledge.index import Knowledge
from numberplay.games.whotz.referee.knowledge.phrasings import (
    Phrasing,
    about,
    exact_terms,
    loose_terms,
    members_of,
    spoken,
)
from numberplay.games.whotz.referee.reading.unexplained import Fit, explains
from numberplay.games.whotz.referee.text.terms import WORDS, Word, is_plural
from numberplay.games.whotz.referee.text.tokens import tokens_of

LONGEST_NAME = 4
COUNTRIES = {"uk": "UK", "britain": "UK", "england": "UK", "imperial": "UK", "usa": "US"}


class Match(NamedTuple):
    """A fact, with the places of the words that it needs and of those that it counts."""

    fact: Fact
    needed: frozenset[int]
    counted: frozenset[int]


def match(words: Sequence[Word], books: Sequence[Knowledge]) -> Match | None:
    """The best fact, unless another as good has a different value."""
    # Without their places in the clue, the same words are met again and again.
    unplaced = tuple(Word(w.text, (0, 0), w.term, w.or_terms) for w in words)
    return _match(unplaced, tuple(books))


@lru_cache(maxsize=1024)
def _match(words: tuple[Word, ...], books: tuple[Knowledge, ...]) -> Match | None:
    names = _names_in(words)
    fits = list(_fits(names, books))
    country = {COUNTRIES[name] for name in names if name in COUNTRIES}
    ranked: list[tuple[tuple[int, ...], Match]] = []
    for fit in fits:
        phrasing = fit.phrasing
        if country and phrasing.fact.country and phrasing.fact.country not in country:
            continue
        # "Ants are insects": a fact that agrees explains its own words.
        agreed = {
            at
            for other in fits
            if other.phrasing.fact.value == phrasing.fact.value
            and (other.phrasing.counted & phrasing.counted or other.needed & fit.needed)
            for at in other.needed
        }
        if explains(fit, words, agreed) and not (phrasing.ours and _is_not_ours(fit, words)):
            rank = (
                # "Players in the football team" is the general fact, whatever "my team" has.
                phrasing.short or (phrasing.ours and not _says_ours(words)),
                -sum(not _is_loose(words[at], phrasing) for at in fit.needed),
                not phrasing.own,
                not (country and phrasing.fact.country),
                min(fit.counted, default=len(words)),
                bool(phrasing.of_class),
                -len(fit.filled),
                -len(fit.explained),
                # "The day of Christmas" is not "the days of Christmas".
                -sum(words[at].text in phrasing.notation.split() for at in fit.counted),
            )
            ranked.append((rank, Match(_fact_of(phrasing, names), fit.needed, fit.counted)))
    if not ranked:
        return None
    best = min(rank for rank, _ in ranked)
    winners = [found for rank, found in ranked if rank == best]
    if len({found.fact.value for found in winners}) > 1:
        return None
    return min(winners, key=lambda found: (found.fact.difficulty, found.fact.words))


def _says_ours(words: Sequence[Word]) -> bool:
    return any(word.text in listed(WORDS, "ours") for word in words)


def _is_not_ours(fit: Fit, words: Sequence[Word]) -> bool:
    """As "a house" and "their house" are not."""
    said = [token.text for token in tokens_of(fit.phrasing.notation)]
    yours = any(word.text in ("you", "your") for word in words)
    if (fit.phrasing.short or yours) and not _says_ours(words):
        return True
    # "How many buses we take" is not "the bus we take".
    several = any(words[at].plural for at in fit.needed) and not any(map(is_plural, said))
    if several and len(fit.filled) == 1:
        return True
    before = {words[at - 1].text for at in fit.needed if at} - {*said}
    return not before.isdisjoint(["a", "an", "any", "every", "his", "her", "their"])


def _is_loose(word: Word, phrasing: Phrasing) -> bool:
    return (
        not phrasing.own
        and word.term in loose_terms()
        and word.term not in exact_terms(phrasing.notation)
    )


def _names_in(words: Sequence[Word]) -> dict[str, set[int]]:
    """Each term and each short run of terms, with the places of its words."""
    names: dict[str, set[int]] = {}
    for at, word in enumerate(words):
        for term in word.or_terms:
            names.setdefault(term, set()).add(at)
    places = [at for at, word in enumerate(words) if word.term]
    for start, at in enumerate(places):
        name = words[at].term
        names.setdefault(name, set()).add(at)
        for end in range(start + 1, min(start + LONGEST_NAME, len(places))):
            name += " " + words[places[end]].term
            names.setdefault(name, set()).update(places[start : end + 1])
    return names


def _fits(names: dict[str, set[int]], books: Sequence[Knowledge]) -> Iterator[Fit]:
    said = frozenset(names)

    def places(slot: frozenset[str]) -> frozenset[int]:
        return frozenset[int]().union(*map(names.__getitem__, slot & said))

    candidates: dict[int, Phrasing] = {
        id(phrasing): phrasing
        for book in books
        for name in names
        for phrasing in book.by_name.get(name, ())
    }
    for phrasing in candidates.values():
        if any(map(said.isdisjoint, phrasing.slots)):
            continue
        filled = [places(slot) for slot in phrasing.slots]
        needed = frozenset[int]().union(*filled)
        # One word cannot fill two slots.
        if len(needed) >= len(filled):
            explained = needed | places(phrasing.context) | places(phrasing.shared_context)
            yield Fit(phrasing, filled, needed, places(phrasing.counted), explained)


def _fact_of(phrasing: Phrasing, names: dict[str, set[int]]) -> Fact:
    """In the clue's own choice of words, so that a bat is not shown as a kangaroo."""
    fact = phrasing.fact
    if "/" in phrasing.wording:
        fact = structs.replace(fact, words=spoken(phrasing.wording, names))
    if phrasing.of_class is None:
        return fact
    members = members_of(phrasing.of_class)
    return about(fact, members[max((name for name in names if name in members), key=len)])
