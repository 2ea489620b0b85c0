"""What each child is called: the first name, with just enough of the surname to tell two apart."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from rapidfuzz.distance import Prefix

from numberplay.engine.text import LONGEST_NAME, tidy
from numberplay.rosters.roster import Child
from numberplay.rosters.vocabulary import NAMES


def short_names(children: Sequence[Child]) -> tuple[str, ...]:
    firsts = [*map(_first_name, children)]
    namesakes = defaultdict(list)
    for first, child in zip(firsts, children, strict=True):
        namesakes[first.casefold()].append(child)
    names: dict[str, str] = {}
    for first, child in zip(firsts, children, strict=True):
        others = [other for other in namesakes[first.casefold()] if other is not child]
        ending = _telling_apart(child, others)
        name, number = _fitted(first, ending), 1
        while name.casefold() in names:
            number += 1
            name = _fitted(first, f"{ending} {number}".strip())
        names[name.casefold()] = name
    return tuple(names.values())


def name_beside(taken: Collection[str], name: str, child: Child) -> str:
    """The name, grown if need be to tell the child from those who are in the class already."""
    first, folded = _first_name(child), {each.casefold() for each in taken}
    start = f"{first.casefold()} "
    rivals = [each[len(start) :] for each in folded if f"{each} ".startswith(start)]
    if not rivals:
        return name
    ending, number = _start_of(child.surname, rivals), 1
    name = max(name, _fitted(first, ending), key=len)
    while name.casefold() in folded:
        number += 1
        name = _fitted(first, f"{ending} {number}".strip())
    return name


def _first_name(child: Child) -> str:
    return _fitted(_cased(child.preferred or child.given), "")


def _telling_apart(child: Child, others: Sequence[Child]) -> str:
    if not others:
        return ""
    surname = child.surname.casefold()
    alike = [other.middle for other in others if other.surname.casefold() == surname]
    if alike and child.middle and child.middle not in alike:
        return _start_of(child.middle, alike)
    unlike = [other.surname for other in others if other.surname.casefold() != surname]
    return _start_of(child.surname, unlike)


def _start_of(name: str, others: Sequence[str]) -> str:
    shared = max((Prefix.similarity(name.lower(), other.lower()) for other in others), default=0)
    end = shared + 1
    # An ending neither stops at a space or a hyphen, nor parts a letter from its vowel sign.
    while end < len(name) and not name[end - 1].isalpha():
        end += 1
    return _cased(name)[: min(end, LONGEST_NAME // 2)].strip()


def _fitted(first: str, ending: str) -> str:
    room = LONGEST_NAME - (len(ending) + 1 if ending else 0)
    if len(first) > room:
        whole_words = max(first.rfind(gap, 0, room + 1) for gap in " -")
        first = first[: whole_words if whole_words > 1 else room]
    return tidy(f"{first} {ending}")


def _cased(name: str) -> str:
    """MIA and mia become Mia. DeShawn, AJ and de la Cruz stay as they are."""
    if name.islower() or name.isupper():
        return " ".join(_titled(word, first=at == 0) for at, word in enumerate(name.split()))
    return name


def _titled(word: str, first: bool) -> str:
    if (
        len(word) == 2
        and word.isascii()
        and word.isupper()
        and (word[1] == "J" or not {*word} & {*"AEIOUY"})
    ):
        return word
    if not first and word.lower() in NAMES["particles"]:
        return word.lower()
    if "\u10d0" <= word[0] <= "\u10ff":  # Georgian has capitals in Unicode only.
        return word
    if {*word} & {*"İŞĞ"}:  # Turkish has an I with a dot and an I without.
        word = word[0] + word[1:].replace("I", "\u0131").replace("İ", "i")
    return word.title()
