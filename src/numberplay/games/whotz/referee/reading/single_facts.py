"""Reading words that describe one thing, with no calculation spelt out."""

from collections.abc import Sequence

from numberplay.games.whotz.facts import Difficulty, Fact, Kind
from numberplay.games.whotz.readings import Sign
from numberplay.games.whotz.referee.knowledge.index import Knowledge
from numberplay.games.whotz.referee.reading.matching import match
from numberplay.games.whotz.referee.reading.meaning import Meaning, Operand, stating
from numberplay.games.whotz.referee.reading.unexplained import HAVING, SHARES
from numberplay.games.whotz.referee.text.terms import Word, terms_listed

AMOUNTS = {"both": 2, "pair": 2, "couple": 2, "trio": 3, "dozen": 12, "score": 20, "gross": 144}


def read_whole(words: Sequence[Word], books: Sequence[Knowledge]) -> Meaning | None:
    terms = [word.term for word in words if word.term]
    if len(terms) == 1 and (number := _number(terms[0])) is not None:
        return stating(Fact(terms[0], number, (), Difficulty.EASY), words)
    if found := match(words, books):
        return stating(found.fact, words)
    return _several(words, books) or _pairs(words, books)


def _number(term: str) -> int | None:
    return int(term) if term.isascii() and term.isdigit() and len(term) < 16 else None


def _several(words: Sequence[Word], books: Sequence[Knowledge]) -> Meaning | None:
    """A fact about one thing, asked of more or less: "wheels on a dozen tricycles"."""
    for at, word in enumerate(words):
        amount = AMOUNTS.get(word.term) or SHARES.get(word.term) or _number(word.term)
        rest = [*words[:at], *words[at + 1 :]]
        following = next((place for place in range(at, len(rest)) if rest[place].term), None)
        if not amount or following is None or _asks_for_pairs(words, at):
            continue
        if sum(map(_is_amount, words)) > 3:
            return None
        opens = all(not each.term or each.term in terms_listed("mild") for each in words[:at])
        one = _one_of(rest, following, opens, books)
        if one is None:
            continue
        if word.term in SHARES:
            return None if opens else one.then(Sign.DIVIDE, amount)
        fact = Fact(word.text, amount, (), Difficulty.EASY)
        operands = (Operand(fact, word.span, implied=True), *one.operands)
        return one._replace(operands=operands).then(Sign.TIMES, amount)
    return None


def _is_amount(word: Word) -> bool:
    return word.term in AMOUNTS or word.term in SHARES or word.term.isdigit()


def _one_of(
    words: Sequence[Word], thing: int, opens: bool, books: Sequence[Knowledge]
) -> Meaning | None:
    found = match(words, books)
    if found is None:
        return _several(words, books) if _is_amount(words[thing]) else None
    if words[thing].text in ("take", "over", "add"):
        return None
    if not any(at in found.needed for at in (thing, thing + 1)):
        return None
    # A pair of eyes is not twice the eyes, but a couple of dozen is twice a dozen.
    bare = sum(bool(word.term) for word in words) == 1
    if Kind.COLLECTIVE in found.fact.kinds and bare:
        return stating(found.fact, words)
    if thing in found.counted or (opens and bare):
        return None
    return stating(found.fact, words, implied=True)


def _asks_for_pairs(words: Sequence[Word], at: int) -> bool:
    after_having = at > 0 and words[at - 1].text in HAVING
    return words[at].text == "pairs" or (words[at].text == "pair" and after_having)


def _pairs(words: Sequence[Word], books: Sequence[Knowledge]) -> Meaning | None:
    """As in "pairs of legs on a spider"."""
    rest = [word for at, word in enumerate(words) if not _asks_for_pairs(words, at)]
    found = match(rest, books) if len(rest) == len(words) - 1 else None
    if found is None or len(found.needed) < 2:
        return None
    return stating(found.fact, words, implied=True).then(Sign.DIVIDE, 2)
