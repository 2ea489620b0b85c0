"""The word lists of words.toml, and the form in which text is compared with them."""

import re
import tomllib
import unicodedata
from importlib.resources import files

_LISTS = tomllib.loads((files("numberplay.rosters") / "words.toml").read_text(encoding="utf-8"))
_CAMELS_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")
_WORD = re.compile(r"[^\W\d_]+")


def words_of(text: str) -> list[str]:
    """Without case, accents, digits or punctuation."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text.replace("\u0131", "i"))
        marks = [char for char in {*letters} if unicodedata.category(char)[0] == "M"]
        text = letters.translate(dict.fromkeys(map(ord, marks)))
    return _WORD.findall(text.casefold())


def _terms(listed: str) -> frozenset[str]:
    return frozenset(" ".join(words_of(term)) for term in listed.split())


HEADINGS, ROWS, NAMES = (
    {kind: _terms(listed) for kind, listed in _LISTS[part].items()}
    for part in ("headings", "rows", "names")
)
SPELT_HEADINGS = frozenset(" ".join(_LISTS["headings"].values()).lower().split())
"""With their accents, which are all that tells Žák from Zak."""
_PHRASES = {
    term for part in (HEADINGS, ROWS) for terms in part.values() for term in terms if " " in term
}
_PHRASE_STARTS = {phrase.split()[0] for phrase in _PHRASES}


def terms_of(text: str) -> list[str]:
    """Its words, with each listed phrase as one, and givenName as two."""
    words, terms = words_of(_CAMELS_HUMP.sub(" ", text)), []
    if _PHRASE_STARTS.isdisjoint(words):
        return words
    while words:
        length = next((n for n in (3, 2) if " ".join(words[:n]) in _PHRASES), 1)
        terms.append(" ".join(words[:length]))
        del words[:length]
    return terms
