"""An operand that makes sense only beside the other, as "a hen" and "a leg" may."""

from collections.abc import Sequence

from numberplay.games.whotz.referee.knowledge.facts import Difficulty, Fact
from numberplay.games.whotz.referee.knowledge.index import Knowledge
from numberplay.games.whotz.referee.knowledge.phrasings import with_articles
from numberplay.games.whotz.referee.reading.doubt import JUST_ONE
from numberplay.games.whotz.referee.reading.matching import match
from numberplay.games.whotz.referee.reading.meaning import Meaning, stating
from numberplay.games.whotz.referee.text.lexicon import Word

ONE_MORE = frozenset(["another", "1", "extra", "more", "spare", "single", "other"])
_PAUSE = Word(",", (0, 0), "")


def read_like(
    words: Sequence[Word], other: Sequence[Word], books: Sequence[Knowledge]
) -> Meaning | None:
    """Words that borrow from their neighbour, as in "legs on a dog plus a hen"."""
    model = match(other, books)
    if model is None:
        return None
    for lent in model.counted, model.needed - model.counted:
        found = match([*words, _PAUSE, *(other[at] for at in sorted(lent))], books)
        joined = found and lent == model.counted and " and " in found.fact.words
        if found and not joined and min(found.needed) < len(words) <= max(found.needed):
            # "A week plus some days" and "a dozen minus some eggs" are not the whole over again.
            counts_anew = min(found.counted, default=len(words)) < len(words)
            alike = found.fact == model.fact or model.needed == model.counted
            if not (counts_anew and alike and found.fact.value == model.fact.value):
                return stating(found.fact, words)
    return None


def read_one(words: Sequence[Word]) -> Meaning | None:
    """Words such as "an egg" or "another day", as 1. Only a neighbour can show that they are so."""
    things = _things_in(words)
    if len(things) != 1 or things[0].plural or JUST_ONE.isdisjoint(word.text for word in words):
        return None
    return stating(Fact(with_articles(f"a {things[0].text}"), 1, (), Difficulty.EASY), words)


def count_in(one: Sequence[Word], other: Sequence[Word], books: Sequence[Knowledge]) -> Fact | None:
    """How many such things the neighbour has: for "a day" and "a week", the days in a week."""
    [thing] = _things_in(one)
    model = match(other, books)
    if model and any(other[at].term == thing.term and other[at].plural for at in model.counted):
        return model.fact
    wholes = [[other[at] for at in sorted(model.needed - model.counted)]] if model else []
    for whole in *wholes, other:
        found = match([thing._replace(text=f"{thing.text}s"), _PAUSE, *whole], books)
        if found and 0 in found.counted and max(found.needed) > 0:
            return found.fact
    return None


def _things_in(words: Sequence[Word]) -> list[Word]:
    return [word for word in words if word.term and word.text not in ONE_MORE]
