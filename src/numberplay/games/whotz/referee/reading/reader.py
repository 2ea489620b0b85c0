"""The one reader of clues: a whole, or a calculation over wholes."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from numberplay.games.whotz.facts import Kind, OwnFact
from numberplay.games.whotz.readings import Sign
from numberplay.games.whotz.referee.data_files import listed
from numberplay.games.whotz.referee.knowledge.index import own_knowledge, shipped_knowledge
from numberplay.games.whotz.referee.reading.calculations import Form, Phrase, levels, phrase_starts
from numberplay.games.whotz.referee.reading.letters_and_lists import worked_out
from numberplay.games.whotz.referee.reading.meaning import Meaning, stating
from numberplay.games.whotz.referee.reading.shorthand import (
    count_in,
    mixes_units,
    read_like,
    read_one,
)
from numberplay.games.whotz.referee.reading.single_facts import read_whole
from numberplay.games.whotz.referee.reading.unexplained import is_aside, is_statement
from numberplay.games.whotz.referee.reading.words import words_of
from numberplay.games.whotz.referee.text.terms import WORDS, Word, terms_listed
from numberplay.games.whotz.referee.text.tokens import PAUSES

LONGEST_READ = 300
# These bound the time: the places where a clue might be cut, and the stretches that are tried.
MOST_CUTS = 16
MOST_STRETCHES = 60
BREAKS = PAUSES | {"or", "like"}

Stretch = tuple[int, int]


@lru_cache(maxsize=256)
def reader_of(clue: str, own: tuple[OwnFact, ...]) -> "Reader":
    """Shared, because a game judges each clue and then guesses it."""
    return Reader(clue, own)


class Reader:
    """Reads any stretch of one clue's words, and remembers what it found."""

    def __init__(self, clue: str, own: tuple[OwnFact, ...] = ()) -> None:
        self._clue = clue
        self._books = (own_knowledge(own), shipped_knowledge())
        self.words = words_of(clue, self._books[0].terms)
        self._texts = tuple(word.text for word in self.words)
        self._found: dict[Stretch, Meaning | None] = {}
        brackets = [(text == "(") - (text == ")") for text in self._texts]
        self._depths = [0, *accumulate(brackets)]
        if self._depths[-1] or min(self._depths) < 0:
            self._depths = [0] * len(self._depths)
        cuts = (BREAKS - {"(", ")"}) | listed(WORDS, "operators") | {"and"}
        self._may_be_cut = sum(text in cuts for text in self._texts) <= MOST_CUTS
        self._phrases = list(self._operator_phrases())
        self.meaning = self.read(0, len(self.words))
        if len(self._found) >= MOST_STRETCHES:
            self.meaning = None
            self._found.clear()

    def read(self, start: int, end: int) -> Meaning | None:
        while end - start > 1 and min(self._depths[start + 1 : end]) > self._depths[start]:
            start, end = start + 1, end - 1
        if (start, end) not in self._found:
            if len(self._found) >= MOST_STRETCHES or not self._says_something(start, end):
                return None
            self._found[start, end] = None
            self._found[start, end] = self._read(start, end)
        return self._found[start, end]

    def _read(self, start: int, end: int) -> Meaning | None:
        words = self.words[start:end]
        whole = read_whole(words, self._books)
        if whole and not self._is_two_wholes(start, end, whole):
            return whole
        if fact := worked_out(words, self._clue):
            return stating(fact, words)
        if not self._may_be_cut:
            return whole
        return self._calculation(start, end) or self._without_an_aside(start, end) or whole

    def _is_two_wholes(self, start: int, end: int, whole: Meaning) -> bool:
        """Joined by a word that could have been idle, as in "days in May and days in March"."""
        signs = listed(WORDS, "operators") | {"and", "-", "over"}
        own_words = whole.operands[-1].fact.words.split()
        return self._may_be_cut and any(
            self.read(start, at) and self.read(at + 1, end)
            for at in range(start + 1, end - 1)
            if self._texts[at] in signs and self._texts[at] not in own_words
        )

    def _without_an_aside(self, start: int, end: int) -> Meaning | None:
        """Drops chatter, and accepts a total that is described twice over."""
        for at in range(start + 1, end - 1):
            if self._texts[at] in BREAKS:
                left, right = self.read(start, at), self.read(at + 1, end)
                if left and right and left.value == right.value:
                    return left
                if left and not right and is_aside(self.words[at + 1 : end]):
                    return left
                if right and not left and is_aside(self.words[start:at]):
                    return right
        return None

    def _calculation(self, start: int, end: int) -> Meaning | None:
        inside = [each for each in self._phrases if start <= each[0] and each[1] <= end]
        if not inside:
            return None
        said = {(), *(phrase for _, _, phrase in inside)}
        opening = [((), start)] + [(p, to) for at, to, p in inside if self._is_padding(start, at)]
        closing = [((), end)] + [(p, at) for at, to, p in inside if self._is_padding(to, end)]
        for level in levels():
            splits = [
                (form, stretches)
                for form in level
                if not form.between or not said.isdisjoint(form.between)
                for before, first in opening
                if before in form.before
                for after, last in closing
                if after in form.after
                for stretches in self._operands(form, first, last, inside)
            ]
            # The last operator first, and of its wordings the longest.
            splits.sort(key=lambda split: (-split[1][-1][0], split[1][0][1], split[1][-1][1]))
            for form, stretches in splits:
                if meaning := self._apply(form, stretches):
                    return meaning
        return None

    def _operands(
        self, form: Form, start: int, end: int, phrases: list[tuple[int, int, Phrase]]
    ) -> Iterator[list[Stretch]]:
        if not form.between:
            yield [(start, end)]
        # "Ants have legs and feelers" is no sum.
        elif not (form.is_bare_and and is_statement(self.words[start:end])):
            for at, to, phrase in phrases:
                listing = phrase == (",",) and form.is_bare_and and "and" in self._texts[to:end]
                if start < at and to < end and (phrase in form.between or listing):
                    yield [(start, at), (to, end)]

    def _apply(self, form: Form, stretches: list[Stretch]) -> Meaning | None:
        if any(self._depths[start] != self._depths[end] for start, end in stretches):
            return None
        read = [self.read(*stretch) for stretch in stretches]
        if len(stretches) == 2:
            adding = form.effects[0][0] in (Sign.PLUS, Sign.MINUS)
            read = self._both(stretches[0], stretches[1], adding)
            if adding and mixes_units(read, self.words):
                return None
        operands = [each for each in read if each]
        if len(operands) < len(stretches):
            return None
        values = [each.value for each in operands]
        if ("andahalf",) in form.after:
            # "A year and a half" names the total as a whole.
            halved = tuple(each._replace(implied=True) for each in operands[0].operands)
            operands = [operands[0]._replace(operands=halved)]
        sides = {"A": values[0], "B": values[-1], "larger": max(values), "smaller": min(values)}
        meaning: Meaning | None = Meaning(
            sides[form.first],
            tuple(operand for each in operands for operand in each.operands),
            tuple(step for each in operands for step in each.steps),
        )
        for sign, side in form.effects:
            meaning = meaning and meaning.then(sign, sides[side] if side in sides else int(side))
        return meaning

    def _both(self, left: Stretch, right: Stretch, adding: bool) -> list[Meaning | None]:
        first, second = self.read(*left), self.read(*right)
        if not (self._says_something(*left) and self._says_something(*right)):
            return [first, second]
        left_words, right_words = self.words[slice(*left)], self.words[slice(*right)]
        if adding and (pair := self._with_one_more(left_words, first, right_words)):
            return [*pair]
        if adding and (pair := self._with_one_more(right_words, second, left_words)):
            return [*reversed(pair)]
        if first and not second:
            model_ends = first.operands[0].span[1]
            model = [word for word in left_words if word.span[1] <= model_ends]
            second = read_like(right_words, model, self._books)
        elif second and not first:
            first = read_like(left_words, right_words, self._books)
        return [first, second]

    def _with_one_more(
        self, words: list[Word], meaning: Meaning | None, other: list[Word]
    ) -> tuple[Meaning, Meaning] | None:
        """Both operands, where the other is one of the things counted: "a week and a day"."""
        one = read_one(other)
        if one is None:
            return None
        if meaning is None:
            fact = count_in(other, words, self._books)
            # "A dollar and a dime" is counted in cents.
            if not fact or fact.value < 2 or (Kind.MONEY in fact.kinds and fact.value != 100):
                return None
            return stating(fact, words), one
        for operand in meaning.operands:
            start, end = operand.span
            said = [word for word in words if start <= word.span[0] < end]
            fact = count_in(other, said, self._books)
            if fact and fact.value == operand.fact.value:
                return meaning, one
        return None

    def _says_something(self, start: int, end: int) -> bool:
        return any(word.term for word in self.words[start:end])

    def _is_padding(self, start: int, end: int) -> bool:
        mild = terms_listed("mild") - {"1"}
        return all(not word.term or word.term in mild for word in self.words[start:end])

    def _operator_phrases(self) -> Iterator[tuple[int, int, Phrase]]:
        for start in range(len(self._texts)):
            for end in range(start + 1, len(self._texts) + 1):
                if self._texts[start:end] not in phrase_starts():
                    break
                yield start, end, self._texts[start:end]
