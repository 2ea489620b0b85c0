"""The kind of a clue that states no known fact, such as "how old Grandad is"."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby, pairwise

from numberplay.games.whotz.facts import Kind
from numberplay.games.whotz.referee.data_files import listed, sections_of
from numberplay.games.whotz.referee.knowledge.phrasings import members_of, name_of
from numberplay.games.whotz.referee.text.terms import WORDS, Word, terms_listed

TOPICS = "topics.txt"
# "Apples that I eat in a week" is not about time.
ONLY_WHEN_COUNTED = (Kind.TIME, Kind.MEASURES)
SPEAKERS = ("i", "we", "you", "ive", "weve")


def sure_kind(words: Sequence[Word]) -> Kind | None:
    """The kind, if a topic word is the subject and no part of a name such as "Ice Age films"."""
    runs = [list(run) for telling, run in groupby(words, _is_telling) if telling]
    if any(map(_is_an_age, runs)) and not _is_an_era(words):
        return Kind.AGE
    kinds = likely_kinds([word.term for word in words if word.term and word.term != "age"])
    if len(kinds) != 1:
        return None
    kind = kinds[0]
    plain = [at for at, run in enumerate(runs) if _is_all_about(run, kind)]
    naming = [run for run in runs if any(word.term in _sure_names(kind) for word in run)]
    personal = any(word.text in SPEAKERS for word in words)
    # Animals lend their names to much else, as in "Paw Patrol" and "pigs in blankets I ate".
    if kind is Kind.ANIMALS and len(runs if personal else naming) > len(plain):
        return None
    # What is counted is plural, unless it is an amount such as a price.
    if 0 in plain and (runs[0][-1].plural or kind in (Kind.MONEY, Kind.MEASURES)):
        return kind
    # As in "spots on a leopard" but not "sweets that I ate in the car", or with two topic words.
    of_it = plain == [1] and len(runs) == 2 and not personal
    return kind if kind not in ONLY_WHEN_COUNTED and (of_it or len(naming) > 1) else None


def likely_kinds(terms: Sequence[str]) -> tuple[Kind, ...]:
    """The kinds that these terms may be of."""
    if "age" in terms:
        return (Kind.AGE,)
    kinds = kinds_spoken_of(terms)
    bodily = _topic(Kind.BODY) | _topic("people")
    # Combs have teeth and clocks have hands.
    if Kind.BODY in kinds and (len(kinds) > 1 or not bodily.issuperset(terms)):
        kinds.remove(Kind.BODY)
    return tuple(kinds)


def kinds_spoken_of(terms: Sequence[str]) -> list[Kind]:
    names = {*terms, *map(" ".join, pairwise(terms))}
    return [kind for kind in Kind if not names.isdisjoint(_topic(kind))]


def _is_telling(word: Word) -> bool:
    return bool(word.term) and all(word.term not in terms_listed(s) for s in ("mild", "twists"))


def _is_an_era(words: Sequence[Word]) -> bool:
    """As "the age of dinosaurs" is."""
    return any(
        age.term == "age" and of.text == "of" and thing.term and thing.term not in _topic("people")
        for age, of, thing in zip(words, words[1:], words[2:], strict=False)
    )


def _is_an_age(run: Sequence[Word]) -> bool:
    """It is "how old", or "age" with only its owner before it, and no thing after it."""
    for at, word in enumerate(run):
        if word.term == "age":
            asked = word.span[1] - word.span[0] > len("ages")
            owned = not at or run[at - 1].text.endswith("s") or run[at - 1].term in _topic("ages")
            after = run[at + 1 :]
            return asked or (owned and (not after or after[0].term in _topic("people")))
    return False


def _is_all_about(run: Sequence[Word], kind: Kind) -> bool:
    """So "dogs" is about animals, and "hot dogs" is not."""
    idle = listed(WORDS, "describing") | listed(WORDS, "owners")
    terms = [word.term for word in run if word.text not in idle or word is run[-1]]
    if any(word.capital for word in run) and kind in (Kind.ANIMALS, Kind.VEHICLES, Kind.SHAPES):
        return False
    names = _sure_names(kind)
    return " ".join(terms) in names or names.issuperset(terms)


@cache
def _sure_names(kind: Kind) -> frozenset[str]:
    return _topic(kind) - _topic("with two meanings")


@cache
def _topic(name: str) -> frozenset[str]:
    names: set[str] = set()
    for entry in " ".join(sections_of(TOPICS)[name]).split():
        names.update(members_of(entry[1:]) if entry.startswith("@") else [name_of(entry)])
    return frozenset(names)
