"""Whether a clue says more than a fact explains, as "legs on a spider that lost a leg" does."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from numberplay.games.whotz.referee.data_files import listed
from numberplay.games.whotz.referee.knowledge.phrasings import ANYTHING, Phrasing
from numberplay.games.whotz.referee.text.terms import (
    WORDS,
    Word,
    is_plural,
    term_of,
    terms_listed,
)
from numberplay.games.whotz.referee.text.tokens import BLANK, PAUSES

HAVING = frozenset(["has", "have", "had", "having"])
SHARES = {"half": 2, "quarter": 4}
ARTICLES = frozenset(["a", "an", "the"])
JUST_ONE = ARTICLES | {"another", "1", "its", "his", "her", "my", "your", "which", "what"}
QUALIFYING = frozenset(["in", "on", "for", "at", "but", "if", "when", "with", "many", "and"])
NARROWING = frozenset(["that", "which", "who", "i", "ive"])
PERSONS = frozenset(["i", "im", "ive", "we", "weve", "he", "she"])
AUXILIARIES = HAVING | {"am", "are", "can", "could", "do", "did", "will", "just", "really", "all"}
SEVERAL = frozenset(["my", "our", "your", "their", "some", "these", "those"])


class Fit(NamedTuple):
    """A phrasing with every slot filled, and the places of the words that did so."""

    phrasing: Phrasing
    filled: list[frozenset[int]]
    needed: frozenset[int]
    counted: frozenset[int]
    explained: frozenset[int]


def explains(fit: Fit, words: Sequence[Word], agreed: Collection[int]) -> bool:
    """Whether the fact accounts for every word. `agreed` are places that a like fact explains."""
    mild, value = terms_listed("mild"), str(fit.phrasing.fact.value)
    extra = [
        at
        for at, word in enumerate(words)
        if word.term and word.term != value
        if at not in fit.explained and (at not in agreed or word.term in SHARES)
    ]
    strays = [at for at in extra if words[at].term not in mild and not _describes(fit, words, at)]
    if _hides_a_sum(fit, words) or _names_a_letter(words) or _is_a_list(fit, words, agreed):
        return False
    if ANYTHING in fit.phrasing.context:
        once = len(fit.needed) == len(fit.filled) and all(word.text != "for" for word in words)
        return once and len(strays) <= 1 and not any(_twists(words[at]) for at in strays)
    if strays or _is_another_time(fit, words) or _means_only_some(fit, words, extra):
        return False
    if _means_only_one(fit, words) or _means_several(fit, words, agreed) or _is_a_habit(fit, words):
        return False
    asked = _asked_for(words)
    names_a_thing = any(words[at].term not in mild or words[at].plural for at in asked)
    return not (names_a_thing and fit.counted.isdisjoint(asked))


def is_aside(words: Sequence[Word]) -> bool:
    """Whether a clause is chatter, such as "hang on, I know", and changes nothing."""
    texts = [word.text for word in words if word.text not in PAUSES]
    if not texts or texts[0] in QUALIFYING or "many" in texts:
        return False
    twists = terms_listed("twists")
    if any(word.term in twists or (word.term.isdigit() and word.term != "1") for word in words):
        return False
    return not listed(WORDS, "chatter").isdisjoint(texts)


def _describes(fit: Fit, words: Sequence[Word], at: int) -> bool:
    """A big dog has as many legs as any other, and so has Grandad's."""
    harmless = listed(WORDS, "describing") | listed(WORDS, "owners")
    if at and words[at - 1].text == "how":
        return words[at].text in harmless
    thing = next((each for each in range(at, len(words)) if words[each].text not in harmless), at)
    # A statement may describe what it counts, as in "elephants have big ears".
    stated = is_statement(words) and at and words[at - 1].text in (*HAVING, BLANK)
    sized = stated and words[at].text in ("big", "large", "small", "little", "tiny")
    return thing > at and thing in fit.explained and (bool(sized) or thing not in fit.counted)


def _is_another_time(fit: Fit, words: Sequence[Word]) -> bool:
    """A family's facts change, so "how old Dad will be" is not his age."""
    added = {word.text for word in words} - {*fit.phrasing.notation.lower().split()}
    return fit.phrasing.own and not added.isdisjoint(["was", "were", "had", "will", "gonna"])


def _is_a_habit(fit: Fit, words: Sequence[Word]) -> bool:
    """No general fact knows what somebody does, as in "strings I use on a guitar"."""
    places = [at for at, word in enumerate(words) if word.text not in AUXILIARIES]
    return not fit.phrasing.own and any(
        words[who].text in PERSONS and words[verb].term and verb not in fit.needed
        for who, verb in pairwise(places)
    )


def _means_only_one(fit: Fit, words: Sequence[Word]) -> bool:
    """On its own, "seasons" means four, but "a season" does not. Nor is "a day" a week's days."""
    singular, plural = nouns_in(fit.phrasing.notation)
    if len(fit.needed) == 1 and not words[min(fit.needed)].plural:
        notation = fit.phrasing.notation.split("/")[0]
        if notation.endswith("s") and not notation.endswith("ss") and "[" not in notation:
            return True
    opens = not any(word.term for word in words[: min(fit.counted, default=0)])
    if opens and fit.phrasing.fact.value == 1:
        return False
    # "How many times has Brazil won the cup?" counts cups.
    times = any(word.text == "times" for word in words)
    if times or plural.isdisjoint(" ".join(fit.phrasing.counted).split()):
        return False
    for at in fit.counted:
        word, after = words[at], [each.text for each in words[at + 1 : at + 2]]
        # "The leg count", "the football players" and "a legged animal" are many.
        if word.plural or at + 1 in fit.counted or after == ["count"] or word.text.endswith("ed"):
            continue
        before = [each for place, each in enumerate(words[:at]) if place not in fit.counted]
        named = word.term not in singular and word.term not in terms_listed("mild")
        if named and before and before[-1].text in JUST_ONE:
            return True
    return False


def _means_several(fit: Fit, words: Sequence[Word], agreed: Collection[int]) -> bool:
    """As "wheels on our bikes" does, where the fact is about one bike."""
    _, plural = nouns_in(fit.phrasing.notation)
    single = re.search(r" (?:on|in) an? ", fit.phrasing.notation)
    whose = SEVERAL | listed(WORDS, "owners")
    return any(
        words[at].plural and words[at].term not in plural and words[at - 1].text in whose
        for at in {*agreed} - (fit.counted if single else fit.explained)
        # In "legs on my cats body", an apostrophe is missing.
        if at > 1
        and words[at - 2].text in ("on", "in", "all", "my")
        and at + 1 not in fit.explained
    )


@lru_cache(maxsize=1024)
def nouns_in(notation: str) -> tuple[set[str], set[str]]:
    """The terms that it has in the singular, and those that it has in the plural."""
    texts = re.findall("[a-z]+", re.sub(r"@\w+", "", notation.lower()))
    singular = {term_of(text) for text in texts if not is_plural(text)}
    return singular, {term_of(text) for text in texts if is_plural(text)}


def _means_only_some(fit: Fit, words: Sequence[Word], extra: Sequence[int]) -> bool:
    """Words that are idle elsewhere can pick out a few, as in "wonders that exist today"."""
    texts = ["", *(word.text for word in words)]
    for at in extra:
        before = texts[: at + 1]
        if words[at].text in listed(WORDS, "choosing") and (
            at + 1 in fit.counted or before[-1] in ("is", "are")
        ):
            return True
        after_the_thing = before[min(fit.counted, default=at) + 1 :]
        narrowed = not NARROWING.isdisjoint(after_the_thing)
        of_them = not {("many", "of"), ("which", "of")}.isdisjoint(pairwise(before))
        if (narrowed or of_them) and words[at].term not in terms_listed("never choosing"):
            return not fit.phrasing.own
    # "Players who are goalkeepers" names a sort that the fact would allow in passing.
    sorts = (at for at in fit.explained - fit.needed - fit.counted if texts[at] == "are")
    if any(words[at].plural and at > min(fit.counted, default=at) for at in sorts):
        return True
    return ("which", "of") in pairwise(texts)


def _twists(word: Word) -> bool:
    twists = word.term in terms_listed("twists") or word.term in terms_listed("owners")
    return twists or len(word.term) == 1 or not word.term.isalpha()


def _hides_a_sum(fit: Fit, words: Sequence[Word]) -> bool:
    """As "take" may, unless it only opens a clue or asks how long. So may a fraction."""
    texts = [word.text for word in words]
    # A car "without the spare" keeps its wheels, but one "without a wheel" does not.
    for at, word in enumerate(words):
        if word.term == "without" and at not in fit.needed and at < max(fit.needed | fit.counted):
            return True
    if "take" in texts and texts.index("take") not in fit.explained and not fit.phrasing.own:
        before = texts[: texts.index("take")]
        if not any(word.term for word in words[: len(before)]):
            return not {"from", "off", "out"}.isdisjoint(texts)
        return {"it", "do", "does", "did"}.isdisjoint(before)
    if any(texts[at : at + 2] == ["quarter", "of"] for at in fit.counted):
        return "quarters" in fit.phrasing.notation
    return any(texts.count(share) > 1 for share in ("half", "quarter", "double"))


def _names_a_letter(words: Sequence[Word]) -> bool:
    """One that passes for a word, as in "months that start with A"."""
    texts = [word.text for word in words if word.text.isalnum()]
    return (
        len(texts) > 1
        and texts[-2] in ("with", "without", "letter")
        and texts[-1] in ("a", "i", "u")
    )


def _asked_for(words: Sequence[Word]) -> list[int]:
    """The places of the words that name what is to be counted, where the clue makes that plain."""

    def run_from(start: int) -> list[int]:
        return list(takewhile(lambda at: words[at].term, range(start, len(words))))

    for at, word in enumerate(words):
        if word.text in ("many", BLANK):
            # "How many times has Brazil won the cup?" counts cups.
            return [each for each in run_from(at + 1) if words[each].text != "times"]
    run = run_from(0)
    following = [word.text for word in words[len(run) : len(run) + 2]]
    if (
        run
        and words[run[-1]].plural
        and following[:1] in (["in"], ["on"])
        and following[-1] in ARTICLES
    ):
        return run
    return []


def _is_a_list(fit: Fit, words: Sequence[Word], agreed: Collection[int]) -> bool:
    """Whether "and" joins two things, which are to be added up."""
    if " and " in fit.phrasing.notation:
        return False
    texts = [word.text for word in words]
    joins = [at for at, text in enumerate(texts[:-1]) if text == "and"]
    if any(join > min(fit.needed) and texts[join + 1] in ("a", "an") for join in joins):
        return True
    if not is_statement(words):
        return any(min(*agreed, *fit.explained) < join < max(agreed) for join in joins)
    joins = [at for at in joins if texts[at + 1] in ARTICLES]
    listing = fit.filled if fit.phrasing.of_class else [fit.counted & fit.needed]
    return any(min(places) < join < max(places) for places in listing if places for join in joins)


def is_statement(words: Sequence[Word]) -> bool:
    texts = {word.text for word in words}
    return "many" not in texts and not texts.isdisjoint(HAVING | {"are", BLANK})
