"""Finding the name in a cell or a line, among numbering, notes and addresses."""

import re
import unicodedata

from msgspec import Struct

from numberplay.rosters.layout.headings import senses_of
from numberplay.rosters.vocabulary import NAMES, ROWS, terms_of, words_of

MOST_WORDS = 7
_LONGEST_LABEL = 40
_MOST_WORDS_IN_LABEL = 4
NUMBERING = re.compile(r"^\W*(?:\d+(?:[\s.):\-\u2013]+|(?=[^\W\d]{3}))|[a-z][.)]\s|[A-Z]\)\s|o\s)")
GENERATION = re.compile(r",? (?:[JS][Rr]\.?|III?|IV)(?=,|\s*$)")
_ADDRESS = re.compile(r"<[^<>]*>|(?<!\S)\S+@\S+|https?:\S+")
_ASIDE = re.compile(r"[(\[\uff08]([^()\[\]]*)[)\]\uff09]|(?<=\s)[\"“«']([^\"“”«»']+)[\"”»'](?!\w)")
_AFTERTHOUGHT = re.compile(r"\s[-\u2013\u2014=]\s|:|(?<!\S)\S*\d")
_FORMULA_OR_SEASON = re.compile(r"=\w+\(|\w+ 20\d\d([-/]\d+)?$")
_FIRST_TO_LAST_LETTER = re.compile(r"(?:[^\W\d_]|\ufffd)(?:.*(?:[^\W\d_]|\ufffd))?")
_INSIDE = " ,.-'’`\u02bb\u2018\u2010\u2011\u00b7\u30fb\u200c\u200d?\ufffd"


class Written(Struct, frozen=True):
    """A name as the list spells it."""

    text: str
    nickname: str = ""
    titled: bool = False
    """It came after Mrs, Herr or the like."""


def name_in(cell: str, expected: bool = False) -> Written | None:
    """Where a name is expected, Page, Green and K are names too."""
    cell = _ADDRESS.sub(" ", NUMBERING.sub("", cell)).strip()
    if not cell or cell.endswith(":") or _FORMULA_OR_SEASON.match(cell) or is_marked_as_adult(cell):
        return None
    words = _leading_words(cell)
    titled = len(words) > 1 and " ".join(words_of(words[0])) in ROWS["honorifics"]
    text = " ".join(words[titled:]).replace(" ,", ",")
    expected |= cell == text and " ".join(words_of(text)) in ROWS["also_names"]
    if not _could_be_a_name(text) or (_is_doubtful(text) and not expected):
        return None
    return Written(text, _nickname(cell), titled)


def label_of(cell: str) -> str:
    """As much of a cell as could be a name: no figures, addresses, asides or remarks."""
    words = _leading_words(_ADDRESS.sub(" ", NUMBERING.sub("", cell)))
    return _trimmed(" ".join(words[:_MOST_WORDS_IN_LABEL])[:_LONGEST_LABEL])


def _leading_words(cell: str) -> list[str]:
    text = _AFTERTHOUGHT.split(_ASIDE.sub(" ", re.sub(r"^\W+", "", cell)), maxsplit=1)[0]
    return _without_remark(_trimmed(GENERATION.sub("", text)).split())


def is_marked_as_adult(cell: str) -> bool:
    """So is "Sue Ray (class teacher)", but not "Max (dad collects)" or "Max - mum 0700"."""
    cell = NUMBERING.sub("", cell)
    asides = [match[1] or match[2] or "" for match in _ASIDE.finditer(cell)]
    after = _AFTERTHOUGHT.split(_ASIDE.sub(" ", re.sub(r"^\W+", "", cell)), maxsplit=1)[1:]
    return any(
        len(senses := senses_of(note)) < 3 and senses[-1:] == ["adult"]
        for note in (*asides, *after)
        if not re.search(r"\d{3}", note)
    )


def names_an_adult(text: str) -> bool:
    senses = senses_of(text)
    return "adult" in senses and senses != ["adult", "pupil"] and len(senses) <= 4


def _is_letter(char: str) -> bool:
    return unicodedata.category(char)[0] in "LM"


def _trimmed(text: str) -> str:
    letters = _FIRST_TO_LAST_LETTER.search(text)
    if not letters:
        return ""
    start, end = letters.span()
    while end < len(text) and unicodedata.category(text[end])[0] == "M":
        end += 1
    return text[start:end]


def _could_be_a_name(text: str) -> bool:
    words = text.split()
    if len(words) > MOST_WORDS or not (terms := terms_of(text)):
        return False
    if not all(_is_letter(char) or char in _INSIDE for char in text):
        return False
    if ROWS["never"].intersection(terms):
        return False
    if len(terms) == 1 and terms[0] in ROWS["honorifics"]:
        return False
    is_sentence = sum(map(_is_small_word, words)) > (3 if text.islower() else 1)
    return not is_sentence


def _is_doubtful(text: str) -> bool:
    return ROWS["alone"].issuperset(terms_of(text)) or (len(text) < 2 and text < "\u3000")


def _is_small_word(word: str) -> bool:
    return word.islower() and word not in NAMES["particles"]


def _without_remark(words: list[str]) -> list[str]:
    """Ada Okafor, out of "Ada Okafor joins on Monday"."""
    named = len(words) > 3 and words[0].istitle() and words[1].istitle()
    remark = named and _is_small_word(words[2]) and ROWS["never"].isdisjoint(map(str.lower, words))
    return words[:2] if remark else words


def _nickname(cell: str) -> str:
    """Bob in Robert (Bob) Lee, and Liz in Elizabeth Lee (Liz), but not Guest in Ann Lee (Guest)."""
    match = _ASIDE.search(cell)
    aside = (match[1] or match[2] or "").strip() if match else ""
    if not match or not aside.isalpha() or not _could_be_a_name(aside) or _is_doubtful(aside):
        return ""
    before, after = cell[: match.start()], _ASIDE.sub("", cell[match.end() :]).strip()
    between = len(before.split()) == 1 and after[:1].isalpha() and aside.istitle()
    return aside if between or match[2] or aside.casefold()[:3] in before.casefold() else ""
