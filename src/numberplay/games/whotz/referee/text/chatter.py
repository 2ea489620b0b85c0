"""Chatter around a clue, such as "hang on, I know"."""

from collections.abc import Sequence

from numberplay.games.whotz.referee.data_files import listed
from numberplay.games.whotz.referee.text.lexicon import WORDS, Word, terms_listed
from numberplay.games.whotz.referee.text.tokens import PAUSES

BREAKS = PAUSES | {"or", "like"}
QUALIFYING = frozenset(["in", "on", "for", "at", "but", "if", "when", "with", "many", "and"])


def is_aside(words: Sequence[Word]) -> bool:
    """Whether a clause can be left out without changing the answer."""
    texts = [word.text for word in words if word.text not in PAUSES]
    if not texts or texts[0] in QUALIFYING or "many" in texts:
        return False
    twists = terms_listed("twists")
    if any(word.term in twists or (word.term.isdigit() and word.term != "1") for word in words):
        return False
    return not listed(WORDS, "chatter").isdisjoint(texts)
