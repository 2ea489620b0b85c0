"""What a column's heading says that it holds."""

import re
from enum import Enum, auto

from msgspec import Struct

from numberplay.rosters.files.grid import WIDEST_HEADER, Row
from numberplay.rosters.vocabulary import HEADINGS, NAMES, ROWS, SPELT_HEADINGS, terms_of, words_of

_LONGEST_HEADING = 80
_SHORTEST_PLAIN_WORD = 6
_ORDINAL = re.compile(r"^\d(?:st|nd|rd|er|e|ème|eme|do|ro|º)\b", re.IGNORECASE)
_BETWEEN_WORDS = re.compile(r"[\s\d_.,;/()\[\]'’#*?-]+|(?<=[a-z]{2})(?=[A-Z])")
_SENSES = {term: sense for sense, terms in HEADINGS.items() for term in terms}
_NOUNS = {"name", "given", "surname", "nickname", "whole", "whole_surname_first"}
_WHICH_NAME = {"first", "last", "middle", "preferred", "legal", "full"}
# Short words would be found inside children's names: Adela is not ad + e + la.
_JOINABLE = re.compile(
    "|".join(
        sorted(
            (
                term
                for term in _SENSES
                if len(term) > 3 or term in ("id", "nom") or term >= "\u3000"
            ),
            key=lambda term: (-len(term), term),
        )
    )
)


class Holds(Enum):
    PREFERRED = auto()
    GIVEN = auto()
    SURNAME = auto()
    WHOLE = auto()
    NAME = auto()
    """A first name, a surname or both: the other columns decide."""
    ROLE = auto()
    STATUS = auto()
    IDENTITY = auto()
    LOG = auto()
    ADULT = auto()
    OTHER = auto()
    UNKNOWN = auto()


NAMING = (Holds.PREFERRED, Holds.GIVEN, Holds.SURNAME, Holds.WHOLE, Holds.NAME)
# The first that applies decides: a "Section ID" does not identify a child.
_NOT_NAMING = {
    "adult": Holds.ADULT,
    "role": Holds.ROLE,
    "status": Holds.STATUS,
    "log": Holds.LOG,
    "thing": Holds.OTHER,
    "identity": Holds.IDENTITY,
}


class Heading(Struct, frozen=True):
    holds: Holds
    rank: int = 0
    """Among columns that hold the same, the highest is read. Below 0 it is a guess."""
    surname_first: bool | None = None
    with_middle: bool = False
    """Its cells hold all of a child's given names."""


def senses_of(text: str) -> list[str]:
    """The list in words.toml that each word is in, or "" for none."""
    senses = []
    for term in terms_of(text):
        if term not in _SENSES and "".join(parts := _JOINABLE.findall(term)) == term:
            senses += [_SENSES[part] for part in parts]
        else:
            senses.append(_SENSES.get(term, ""))
    return [sense for sense in senses if sense != "filler"]


def read_heading(cell: str) -> Heading:
    if len(cell) > _LONGEST_HEADING or "@" in cell:
        return Heading(Holds.UNKNOWN)
    senses = senses_of(_ORDINAL.sub("", cell))
    for sense, holds in _NOT_NAMING.items():
        if sense in senses:
            return Heading(holds)
    is_whole = {"surname", "name"} <= {*senses}  # Фамилия, имя, отчество
    # "Second given name" holds no first name, and "First and middle names" does.
    which = next((each for each in senses if each in ("middle", "first", "given", "last")), None)
    if which == "middle" and not is_whole:
        return Heading(Holds.OTHER)
    if "" in senses and not _NOUNS & {*senses}:
        return Heading(Holds.UNKNOWN)
    holds, surname_first = _which_name(senses)
    rank = 4 + 2 * ("pupil" in senses) + 3 * ("preferred" in senses) - ("legal" in senses)
    if holds is Holds.SURNAME and "preferred" in senses:
        rank = 3  # It is mostly left empty.
    if not (_NOUNS | {"first", "last"}) & {*senses}:
        rank = 2 if "pupil" in senses or "preferred" in senses else 1
    with_middle = "middle" in senses or any(
        term in " ".join(words_of(cell)) for term in NAMES["all_given"]
    )
    if holds is Holds.GIVEN and with_middle:
        rank -= 1  # Prénom comes before Prénoms.
    return Heading(holds, rank - 10 * ("" in senses), surname_first, with_middle)


def headings_of(row: Row) -> list[Heading]:
    return [read_heading(cell) for cell in row[:WIDEST_HEADER]]


def columns_of(header: Row, *holds: Holds) -> list[int]:
    return [at for at, each in enumerate(headings_of(header)) if each.holds in holds]


def is_a_heading(cell: str) -> bool:
    return read_heading(cell).holds is not Holds.UNKNOWN and "" not in senses_of(cell)


def heads_names(cell: str) -> bool:
    """So do "Pupils" and "First name". Christian Child is a child."""
    senses = senses_of(cell)
    says_so = senses == ["pupil"] or bool({"name", "given", "surname"} & {*senses})
    return says_so and is_a_heading(cell) and is_plain(cell)


def is_plain(cell: str) -> bool:
    """Whether no child could be called so. One language's heading is another's first name."""
    words = [word.lower() for word in _BETWEEN_WORDS.split(cell) if word]
    senses = senses_of(cell)
    if senses == ["first", "pupil"]:
        return False  # Christian Child
    is_a_phrase = len(words) > 2 or any(" " in term for term in terms_of(cell))
    if any(senses) and (cell.endswith(":") or (is_a_phrase and all(senses))):
        return True
    return any(map(_is_a_plain_word, words))


def _is_a_plain_word(word: str) -> bool:
    terms, senses = terms_of(word), {*senses_of(word)} - {""}
    if senses and ROWS["plain"].intersection(terms):
        return True
    # Chosen, Premier and Segundo are children until a word for "name" stands beside them.
    if senses <= _WHICH_NAME or ROWS["also_names"].intersection(terms):
        return False
    if len(word) >= _SHORTEST_PLAIN_WORD:
        return True
    is_latin = "".join(terms).isascii()
    return len(word) > 1 and not word.isascii() and (word in SPELT_HEADINGS or not is_latin)


def _which_name(senses: list[str]) -> tuple[Holds, bool | None]:
    def place(*wanted: str) -> int | None:
        return next((at for at, sense in enumerate(senses) if sense in wanted), None)

    given, surname, name = place("given", "first"), place("surname", "last"), place("name")
    if "whole_surname_first" in senses:
        return Holds.WHOLE, True
    if senses[:2] == ["first", "surname"] and name is None and len(senses) == 2:
        return Holds.SURNAME, None  # Primer apellido
    if given is None and "surname" in senses:
        given = name  # Apellidos y nombre
    elif surname is None and "given" in senses:
        surname = name  # Nom et prénom
    if given is not None and surname is not None:
        return Holds.WHOLE, surname < given
    if surname is not None:
        return Holds.SURNAME, None
    if {"whole", "full"} & {*senses} and _NOUNS & {*senses} and given is None:
        return Holds.WHOLE, None
    if {"nickname", "preferred"} & {*senses}:
        return Holds.PREFERRED, None
    if given is not None:
        return Holds.GIVEN, None
    return Holds.NAME if {"name", "pupil", "person"} & {*senses} else Holds.UNKNOWN, None
