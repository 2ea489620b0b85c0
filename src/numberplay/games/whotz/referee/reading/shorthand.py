"""An operand that makes sense only beside the other, as "a hen" and "a leg" may."""

import re
from collections.abc import Sequence

from numberplay.games.whotz.facts import Difficulty, Fact, Kind
from numberplay.games.whotz.referee.knowledge.index import Knowledge
from numberplay.games.whotz.referee.knowledge.phrasings import terms_in, with_articles
from numberplay.games.whotz.referee.reading.matching import match
from numberplay.games.whotz.referee.reading.meaning import Meaning, stating
from numberplay.games.whotz.referee.reading.unexplained import JUST_ONE, SHARES, nouns_in
from numberplay.games.whotz.referee.text.terms import Word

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
        if found and lent == model.counted and not _counts(found.fact, [other[at] for at in lent]):
            continue
        if found and min(found.needed) < len(words) <= max(found.needed):
            counted = [words[at] for at in found.counted if at < len(words)]
            # "A week plus some days" is not the whole over again, and "a leap day" is no year.
            alike = found.fact == model.fact or model.needed == model.counted
            again = alike and found.fact.value == model.fact.value
            only_one = found.fact.value > 1 and not any(word.plural for word in counted)
            if not (counted and (again or only_one)):
                return stating(found.fact, words)
    return None


def _counts(fact: Fact, things: Sequence[Word]) -> bool:
    """As "the planets with Pluto" does not count Pluto's, nor "the month that May is" May's."""
    singular, plural = nouns_in(fact.words)
    named = any(thing.plural and thing.term in singular - plural for thing in things)
    return not named and not re.search(" and | with ", fact.words)


def read_one(words: Sequence[Word]) -> Meaning | None:
    """Words such as "an egg" or "another day", as 1. Only a neighbour can show that they are so."""
    things, texts = _things_in(words), {word.text for word in words}
    if len(things) != 1 or things[0].plural or JUST_ONE.isdisjoint(texts) or texts & {*SHARES}:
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
            # A year has as many weekends as weeks, but a weekend is not one of its weeks.
            named = model and wholes[0] and any(other[at].plural for at in model.counted)
            return None if model and named and found.fact != model.fact else found.fact
    return None


def mixes_units(sides: Sequence[Meaning | None], words: Sequence[Word]) -> bool:
    """Alone, "a week" is seven days and "an hour" sixty minutes, but those cannot be added."""
    operands = [operand for side in sides if side for operand in side.operands]
    for kind in Kind.TIME, Kind.MEASURES, Kind.MONEY:
        measured = [each for each in operands if kind in each.fact.kinds]
        units = [terms_in(each.fact.words)[0] for each in measured]
        unsaid = (
            unit and not any(word.term == unit and start <= word.span[0] < end for word in words)
            for unit, (_, (start, end), _) in zip(units, measured, strict=True)
        )
        if len(set(units)) > 1 and any(unsaid):
            return True
    return False


def _things_in(words: Sequence[Word]) -> list[Word]:
    return [word for word in words if word.term and word.text not in ONE_MORE]
