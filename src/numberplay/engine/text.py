"""Tidying what people type."""

import unicodedata

LONGEST_NAME = 20
"""Of a person."""

_JOINERS = "\u200c\u200d"  # Persian spelling and emoji families need these.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy(typed: str) -> str:
    """One line of visible text, or "" if nothing would show.

    Control characters go, among them the marks that turn the text around them backwards.
    """
    kept = "".join(char for char in typed if not _is_hidden(char))
    line = " ".join(unicodedata.normalize("NFC", kept).split())
    shows = any(unicodedata.category(char)[0] not in "MZ" for char in line if char not in _JOINERS)
    return line if shows else ""


def _is_hidden(char: str) -> bool:
    if char.isspace() or char in _JOINERS:
        return False
    return char in _BLANK_LETTERS or unicodedata.category(char) in ("Cc", "Cf", "Cs")
