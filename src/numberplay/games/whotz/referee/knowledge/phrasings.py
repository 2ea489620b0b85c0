"""The words by which a fact is recognised, from the notation that fact_files.py explains."""

import re
from collections.abc import Collection
from functools import cache, lru_cache

from msgspec import Struct, structs

from numberplay.games.whotz.facts import Difficulty, Fact
from numberplay.games.whotz.referee.data_files import sections_of
from numberplay.games.whotz.referee.text.terms import pairs_in, reworded, term_of, terms_listed
from numberplay.games.whotz.referee.text.tokens import tokens_of

Slot = frozenset[str]
"""The names of one thing, any of which will do. A name is one or more terms, with spaces."""

ANYTHING = "*"
_PIECE = re.compile(r"(\S*[/_@\[]\S*)")


class Member(Struct, frozen=True):
    words: str
    familiar: bool


class Phrasing(Struct, frozen=True):
    """A clue means this fact if it fills every slot. It may add any name of the context.

    `wording` is the notation of the fact's best phrasing, which may not be this one. A family's
    `own` fact is `ours` if it says "my" or "our", and `short` if this phrasing leaves a part out.
    """

    fact: Fact
    notation: str
    slots: tuple[Slot, ...]
    counted: Slot
    context: Slot
    shared_context: Slot = frozenset()
    of_class: str | None = None
    own: bool = False
    ours: bool = False
    short: bool = False
    wording: str = ""


def about(fact: Fact, member: Member) -> Fact:
    """What a class's fact says of one of its members."""
    words = with_articles(re.sub(r"@\w+", member.words, fact.words))
    if member.familiar:
        return structs.replace(fact, words=words)
    difficulty = max(fact.difficulty, Difficulty.MEDIUM)
    return structs.replace(fact, words=words, difficulty=difficulty, for_clues=False)


def phrasing_of(fact: Fact, notation: str, wording: str, context: Slot, shared: Slot) -> Phrasing:
    slots: list[Slot] = []
    counted: Slot = frozenset()
    counting, of_class = True, None
    for piece in _PIECE.split(notation):
        if piece.startswith("@"):
            of_class = piece[1:]
        optional = piece.startswith(("[", "with/"))
        for slot in _slots_in(piece.strip("[]")):
            # What is counted is named first, up to a word such as "in".
            if not slot:
                counting = counting and not counted
                continue
            if counting:
                counted = counted | slot if counted else slot
            if optional or slot <= terms_listed("light verbs"):
                context |= slot
            elif slot not in slots:
                slots.append(slot)
    return Phrasing(
        fact, notation, tuple(slots), counted, context, shared, of_class, wording=wording
    )


def spoken(notation: str, said: Collection[str] = ()) -> str:
    """A phrasing as a person would say it, choosing where it can the names that were said."""

    def chosen(choices: list[str]) -> str:
        if not said or len(choices) == 1:
            return choices[0]
        return next((each for each in choices if name_of(each) in said), choices[0])

    words = (chosen(piece.strip("[]").split("/")) for piece in notation.split())
    return with_articles(" ".join(w if w[0] == "@" else w.replace("_", " ") for w in words))


def with_articles(words: str) -> str:
    return re.sub(r"\ba (?=[aeioAEIO]|u(?!ni|ku|s)|hour)(?!euro|ewe|one)", "an ", words)


@lru_cache(maxsize=1024)
def exact_terms(notation: str) -> frozenset[str]:
    """Without the looser names that also fill its slots."""
    return frozenset(terms_in(notation.replace("_", " ")))


@cache
def loose_terms() -> frozenset[str]:
    return frozenset(name for names in other_names("loosely").values() for name in names)


@cache
def context_of(names: str) -> Slot:
    return frozenset(name if name == ANYTHING else name_of(name) for name in names.split())


@lru_cache(maxsize=20_000)
def name_of(words: str) -> str:
    return " ".join(filter(None, terms_in(words.replace("_", " "))))


def terms_in(words: str) -> list[str]:
    return [term_of(token.text) for token in reworded(tokens_of(words))]


@cache
def members_of(class_name: str) -> dict[str, Member]:
    """By name. Those before the bar are the ones that a young child knows."""
    familiar, _, others = " ".join(sections_of("classes.txt")[class_name]).partition("|")
    members: dict[str, Member] = {}
    for entries, known in (others, False), (familiar, True):
        for entry in entries.split():
            if entry.startswith("@"):
                for name, member in members_of(entry[1:]).items():
                    members[name] = Member(member.words, member.familiar and known)
            else:
                members[name_of(entry)] = Member(entry.replace("_", " "), known)
    return members


@cache
def _slots_in(piece: str) -> tuple[Slot, ...]:
    if piece.startswith("@"):
        return (frozenset(members_of(piece[1:])),)
    if "/" in piece or "_" in piece:
        return (frozenset().union(*(_widened(name_of(each)) for each in piece.split("/"))),)
    return tuple(_widened(term) for term in terms_in(piece))


@cache
def _widened(name: str) -> Slot:
    return frozenset({name, *other_names("loosely").get(name, ())} - {""})


@cache
def other_names(section: str) -> dict[str, list[str]]:
    """What else may be said for each name, by that section of the file of words."""
    names: dict[str, list[str]] = {}
    for usual, other in pairs_in(section):
        for word in usual.split():
            names.setdefault(name_of(word), []).append(name_of(other))
    return names
