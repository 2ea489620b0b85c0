"""Cutting a clue into words and signs that remember their places."""

import re
import unicodedata
from typing import NamedTuple

from numberplay.games.whotz.readings import Span

BLANK = "_"
PAUSES = frozenset(",.;:?!=-()")

# Accents typed as marks of their own, and characters of no width, belong to their word.
_LETTERS = r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u00ad\u200b-\u200d\u2060\ufeff])*"
_TOKEN = re.compile(
    r"(?P<blank>_+|[<\[]mask[>\]])"
    r"|(?:[a-z]\.){2,}(?:[a-z]\b)?"
    rf"|{_LETTERS}(?:['\u2018\u2019`]{_LETTERS})*"
    r"|\d+(?:[.,]\d+)*(?:st|nd|rd|th|d\b)?"
    r"|(?P<sign>(?<!\w)-|-(?!\w)|[-+*×÷/()=,.;:?!&%°…\u2212\u2013\u2014\u2795-\u2797\u2716](?<!-))",
    re.IGNORECASE,
)
_SIGNS = {
    **dict.fromkeys("\u2212\u2013\u2014\u2796", "-"),
    **dict.fromkeys("×\u2716", "*"),
    **dict.fromkeys("÷\u2797", "/"),
    **{"\u2795": "+", "…": ".", "&": "and", "%": "percent", "°": "degrees"},
}


class Token(NamedTuple):
    text: str
    span: Span


def tokens_of(clue: str) -> list[Token]:
    tokens: list[Token] = []
    for found in _TOKEN.finditer(clue):
        typed = found[0]
        if found["sign"]:
            text = _SIGNS.get(typed, typed)
        else:
            text = BLANK if found["blank"] else plain(typed)
        if text and not (text in ".?!," and tokens and tokens[-1].text == text):
            tokens.append(Token(text, found.span()))
    return tokens


def plain(word: str) -> str:
    """In lower case, with no accents or apostrophes."""
    if word.isascii() and word.isalnum():
        return word.lower()
    if word[-3:].lower() in ("s's", "s\u2019s"):
        return plain(word[:-2])
    if word[0].isdigit():
        return word.replace(",", "")
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word).casefold()))
