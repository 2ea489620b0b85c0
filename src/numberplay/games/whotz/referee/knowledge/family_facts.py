"""The ways in which a family may put a fact of its own."""

import re
from collections.abc import Iterator, Sequence

from numberplay.games.whotz.facts import Difficulty, Fact, OwnFact
from numberplay.games.whotz.referee.data_files import listed
from numberplay.games.whotz.referee.knowledge.kinds import likely_kinds
from numberplay.games.whotz.referee.knowledge.phrasings import Phrasing, Slot, name_of, other_names
from numberplay.games.whotz.referee.text.terms import (
    WORDS,
    reworded,
    term_of,
    terms_listed,
)
from numberplay.games.whotz.referee.text.tokens import tokens_of

PLACING = frozenset(["in", "on", "at", "of"])


def own_phrasings(own: OwnFact) -> Iterator[Phrasing]:
    """In full, and then in the short forms of "stairs in our house" and "children in my class"."""
    # "Our house number" would be a foul.
    words = re.sub(r"(?i)\b(?:the )?numbers? of | numbers?\b", "", own.words)
    texts = [token.text for token in reworded(tokens_of(words))]
    kinds = (own.kind,) if own.kind else likely_kinds([*filter(None, map(term_of, texts))])
    fact = Fact(words, own.value, kinds, Difficulty.EASY, for_clues=True)
    ours = not listed(WORDS, "ours").isdisjoint(texts)
    slots = _slots(texts)
    if not slots:
        return
    if words != own.words and slots == _slots(["house"]):
        slots = (slots[0] | {"door", "address"},)
    context = frozenset().union(*slots, *map(_context_of, slots), terms_listed("family verbs"))
    context |= _names("house") | (_names("family") if ours else frozenset())

    def phrasing(needed: tuple[Slot, ...], short: bool = False) -> Phrasing:
        counted = frozenset().union(*slots)
        return Phrasing(fact, words, needed, counted, context, own=True, ours=ours, short=short)

    yield phrasing(slots)
    cut = next((at for at, text in enumerate(texts) if text in PLACING and at), 0)
    things, place = _slots(texts[:cut]), _slots(texts[cut:])
    if things and place and not listed(WORDS, "ours").isdisjoint(texts[cut:]):
        if len(things) > 1 or things[0].isdisjoint(_names("players")):
            yield phrasing(things, short=True)
        else:
            yield phrasing((*things, place[-1]))
            yield phrasing(place, short=place[-1] == _names("house"))


def _slots(texts: Sequence[str]) -> tuple[Slot, ...]:
    terms = dict.fromkeys(filter(None, map(term_of, texts)))
    telling = [term for term in terms if term not in terms_listed("family verbs")]
    return tuple(map(_names, telling or terms))


def _names(word: str) -> Slot:
    name = name_of(word) or word
    return frozenset([name, *other_names("in a family").get(name, ())])


def _context_of(slot: Slot) -> Slot:
    return frozenset(word for name in slot for word in other_names("said with").get(name, ()))
