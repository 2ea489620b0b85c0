"""A clue's words as they were meant: spelt rightly, in their usual form, with numbers as digits."""

from collections.abc import Collection, Iterator, Sequence

from numberplay.games.whotz.referee.reading.spelling import as_two_words, is_known, meanings_of
from numberplay.games.whotz.referee.text.cardinals import CARDINALS, value_of
from numberplay.games.whotz.referee.text.terms import Word, reworded, singular, term_of
from numberplay.games.whotz.referee.text.tokens import Token, tokens_of

ONE_AT_A_TIME = frozenset(["each", "either", "1"])


def words_of(clue: str, own_terms: Collection[str] = ()) -> list[Word]:
    spelt: list[Token] = []
    meanings: dict[tuple[int, int], tuple[str, ...]] = {}
    for token in _rejoined(_with_digits(tokens_of(clue))):
        if term_of(token.text) in own_terms:
            spelt.append(token)
        elif halves := as_two_words(token.text):
            spelt += [token._replace(text=half) for half in halves]
        else:
            likeliest, *others = meanings_of(token.text)
            spelt.append(token._replace(text=likeliest))
            meanings[token.span] = tuple(filter(None, map(term_of, others)))
    # "Many insects have wings" asks nothing about how many insects there are.
    if len(spelt) > 1 and spelt[0].text == "many":
        spelt[0] = spelt[0]._replace(text="most")
    return [
        Word(text, span, term_of(text), meanings.get(span, ()))
        for text, span in reworded(_singled_out(spelt))
    ]


def _singled_out(tokens: list[Token]) -> list[Token]:
    """With "each of your feet" as "each foot"."""
    texts = [token.text for token in tokens]
    for at in range(len(texts) - 3):
        if texts[at] in ONE_AT_A_TIME and texts[at + 1] == "of" and not term_of(texts[at + 2]):
            thing = tokens[at + 3]
            one = {"feet": "foot", "hands": "hand"}.get(thing.text) or singular(thing.text)
            each = tokens[at]._replace(text="each")
            return [*tokens[:at], each, thing._replace(text=one), *_singled_out(tokens[at + 4 :])]
    return tokens


def _rejoined(tokens: Sequence[Token]) -> Iterator[Token]:
    """Mends a word that was typed as two, such as "star fish"."""
    at = 0
    while at < len(tokens):
        pair = tokens[at : at + 2]
        whole = "".join(token.text for token in pair)
        solid = all(len(text) > 2 and term_of(text) and text != "times" for text, _ in pair)
        if len(pair) == 2 and solid and whole.isalpha() and is_known(whole):
            yield Token(whole, (pair[0].span[0], pair[1].span[1]))
            at += 2
        else:
            yield pair[0]
            at += 1


def _with_digits(tokens: Sequence[Token]) -> list[Token]:
    result: list[Token] = []
    run: list[str] = []
    for token in tokens:
        run = [*run, token.text] if token.text in CARDINALS else []
        if len(run) > 1 and (value := value_of(run)):
            result[-1] = Token(str(value), (result[-1].span[0], token.span[1]))
        else:
            run = run[-1:]
            result.append(token._replace(text=str(CARDINALS.get(token.text, token.text))))
    return result
