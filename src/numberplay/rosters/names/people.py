"""A child's names, and telling the first name from the surname when they are written together."""

import re
from collections.abc import Sequence
from itertools import filterfalse
from typing import NamedTuple

from numberplay.rosters.names.cells import Written
from numberplay.rosters.roster import Child
from numberplay.rosters.vocabulary import NAMES, words_of

_PATRONYMIC = re.compile("(ович|евич|ьич|овна|евна|ична|івна|ївна)$", re.IGNORECASE)
_SLAVIC_SURNAME = re.compile(r"(?i)..([оеё]ва?|[иы]на?|[сц]ь?к(ий|ая|а)|нко|[чн][ую]к)$")  # noqa: RUF001
_EAST_ASIAN = re.compile("[\u3041-\u3096\u4e00-\u9fff\uac00-\ud7a3]")
_VIETNAMESE = re.compile("[\u1ea0-\u1ef9\u01a1\u01b0]")


class Parts(NamedTuple):
    """What a row's columns of names hold."""

    given: Written | None = None
    surname: Written | None = None
    preferred: Written | None = None
    whole: Written | None = None

    @property
    def text(self) -> str:
        names = (name.text for name in (self.given, self.surname, self.whole) if name)
        return " ".join(names) or (self.preferred.text if self.preferred else "")


def child_of(parts: Parts, surname_first: bool, with_middle: bool) -> Child:
    surname = parts.surname.text if parts.surname else ""
    if parts.given:
        given, middle = _first_of(_without_initials(parts.given.text), with_middle)
        surname = surname or (_without(parts.whole.text, given) if parts.whole else "")
        child = Child(given, surname, middle, parts.given.nickname)
    elif parts.whole:
        if surname:
            surname_first = parts.whole.text.casefold().startswith(surname.casefold())
        child = _split(parts.whole, surname_first)
    else:
        child = Child("", surname)
    if not parts.preferred:
        return child
    # A preferred name may come with the surname.
    preferred = _without(parts.preferred.text, child.surname) or parts.preferred.text
    return Child(child.given, child.surname, child.middle, preferred)


def _without(name: str, part: str) -> str:
    unwanted = [words_of(word) for word in part.split()]
    return " ".join(w for w in name.replace(",", " ").split() if words_of(w) not in unwanted)


def is_patronymic(word: str) -> bool:
    return bool(_PATRONYMIC.search(word))


def is_common_first_name(word: str) -> bool:
    return not NAMES["common_first"].isdisjoint(words_of(word)[:1])


def order_in_doubt(name: Written) -> bool:
    return " " in name.text and "," not in name.text


def surnames_seem_first(names: Sequence[Written]) -> bool:
    """The list votes as one, since Marina looks as much like a surname as Pushkina does."""
    votes = [_vote(name.text.split()) for name in names if order_in_doubt(name)]
    return sum(votes) > max(1, len(votes) // 8)


def _vote(words: list[str]) -> int:
    first, last = words[0], words[-1]
    if len(words) > 2 and (is_patronymic(last) or is_patronymic(words[1])):
        return 2 if is_patronymic(words[2]) else -2
    capitals = _in_capitals(first) - _in_capitals(last)
    common = is_common_first_name(last) - is_common_first_name(first)
    slavic = bool(_SLAVIC_SURNAME.search(first)) - bool(_SLAVIC_SURNAME.search(last))
    # George and James are surnames too, so one Chidi George does not turn a list round.
    sure = "\u0400" <= first < "\u0500"
    return 2 * capitals or common * (2 if sure else 1) or 2 * slavic


def _in_capitals(word: str) -> bool:
    return word.isupper() and len(word) > 2 and "." not in word


def _is_initials(word: str) -> bool:
    return all(len(part) < 2 and part < "\u3000" for part in word.split("."))


def _without_initials(given: str) -> str:
    first, *rest = given.split() or [""]
    return given if _is_initials(first) else " ".join([first, *filterfalse(_is_initials, rest)])


def _first_of(givens: str, with_middle: bool) -> tuple[str, str]:
    """The first name and the middle names, where a comma or the heading shows that it has both."""
    first, _, middle = givens.partition(",")
    words = first.split()
    taken = _first_name_length(words) if with_middle and not middle else len(words)
    return " ".join(words[:taken]), " ".join([*words[taken:], *middle.replace(",", " ").split()])


def _first_name_length(givens: list[str]) -> int:
    return 2 if _is_double(givens) or givens[0].casefold() in NAMES["bound_first"] else 1


def _split(name: Written, surname_first: bool) -> Child:
    words = name.text.split()
    if "," in name.text:
        surname, *rest = (part.strip() for part in name.text.split(",") if part.strip())
        givens = (rest[0] if rest else surname).split()
    elif len(words) == 1 or _is_double(words):
        return Child(name.text, preferred=name.nickname)
    else:
        surname_first |= bool(_EAST_ASIAN.match(words[0]) or _VIETNAMESE.search(words[0]))
        givens, surname = _surname_first(words) if surname_first else _surname_last(words)
    taken = _first_name_length(givens)
    if _is_initials(givens[0]):
        return Child(name.text.replace(",", ""), preferred=name.nickname)
    return Child(" ".join(givens[:taken]), surname, " ".join(givens[taken:]), name.nickname)


def _is_double(words: list[str]) -> bool:
    plain = ["".join(words_of(word)) for word in words]
    return (
        len(plain) == 2 and plain[0] in NAMES["double_first"] and plain[1] in NAMES["double_second"]
    )


def _surname_last(words: list[str]) -> tuple[list[str], str]:
    start = len(words) - 1
    # García López is one surname, and so is de la Cruz.
    if start > 1 and any(word.casefold().endswith(("ez", "ía")) for word in words[-2:]):
        start -= 1
    while start > 1 and words[start - 1].casefold() in NAMES["particles"]:
        start -= 1
    return words[:start], " ".join(words[start:])


def _surname_first(words: list[str]) -> tuple[list[str], str]:
    last = len(words) - 1
    if words[0].isupper() and not words[last].isupper():
        end = next(at for at, word in enumerate(words) if not word.isupper())
    elif is_patronymic(words[last]) or _is_initials(words[last]) or _is_double(words[-2:]):
        end = max(1, last - 1)
    else:
        end = last
    return words[end:], " ".join(words[:end])
