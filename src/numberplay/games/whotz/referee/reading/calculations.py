"""The ways of saying a calculation in English."""

import re
from functools import cache
from typing import NamedTuple

from numberplay.games.whotz.readings import Sign
from numberplay.games.whotz.referee.data_files import alternatives

Phrase = tuple[str, ...]


class Form(NamedTuple):
    """Words before, between and after one or two operands, and what they do to them.

    The value starts as `first`, and each of `effects` is a sign with its right-hand side.
    Those are numbers, or the operands "A", "B", "larger" and "smaller".
    """

    before: frozenset[Phrase]
    between: frozenset[Phrase]
    after: frozenset[Phrase]
    first: str
    effects: tuple[tuple[Sign, str], ...]

    @property
    def is_bare_and(self) -> bool:
        return self.between == {("and",)} and self.before == self.after == {()}


_SIGNS = {"+": Sign.PLUS, "-": Sign.MINUS, "*": Sign.TIMES, "/": Sign.DIVIDE, "√": Sign.ROOT}
_THEN = "{,|.|then|and|now|but|but then}"
_IT = "{it|that|this|them|it all|all that|all of that|the lot|the answer|the result|the total}"
_PLUS = "{plus|add|add on|+}"
_MINUS = "{minus|take away|take|take off|subtract|less|remove|knock off|-}"
_TIMES = "{times|multiply|multiplied|timesed}"
_DIVIDE = "{divide|divided|share|shared|split|cut}"
_AMONG = "{by|between|among|amongst|into}"
_TOGETHER = "{together|up|all together|up together}"
_ITSELF = "{itself|themselves|its self|the same again}"

# Loosest first, so that "A plus B times C" is read as at school. On one level, the
# right-most operator is the last to be done.
_LEVELS = [
    [
        (f"A {_THEN} {_PLUS} B {{|on|more|to {_IT}}}", "A + B"),
        (f"A {_THEN} {_MINUS} B {{|away|off|from {_IT}|away from {_IT}}}", "A - B"),
        (f"A {_THEN} {{{_TIMES}|x|*}} {{|by|{_IT} by|with}} B", "A * B"),
        (f"A {{{_TIMES} {_IT} by|all {_TIMES}|all {_TIMES} by}} B", "A * B"),
        (f"A {_THEN} {_DIVIDE} {{|{_IT}}} {_AMONG} B", "A / B"),
        (f"A {{divide {_IT} by|all divided by}} B", "A / B"),
        (f"A {_THEN} {{take|subtract}} {_IT} {{from|away from|off}} B", "B - A"),
        (f"A {_THEN} {_PLUS} {_IT} to B", "A + B"),
        (f"A {{{_THEN} {{double|doubled|twice}} {{|{_IT}}}|double {_IT}|all doubled}}", "A * 2"),
        (f"A {{{_THEN} {{triple|tripled|treble|trebled}} {{|{_IT}}}|triple {_IT}}}", "A * 3"),
        (f"A {{{_THEN} {{halve|half|halved}} {{|{_IT}|of {_IT}}}|{{halve|half}} {_IT}}}", "A / 2"),
        (f"A {{{_THEN} {_DIVIDE} {{|{_IT}}} in half|all halved}}", "A / 2"),
        (f"A {{{_THEN} {{squared|square {_IT}}}|square it|all squared}}", "A * A"),
        (f"A {_THEN} {_TIMES} {{|{_IT}}} by {_ITSELF}", "A * A"),
    ],
    [
        (f"A {{{_PLUS}|added {{to|on to|onto|with}}|combined with|increased by}} B", "A + B"),
        ("A {more than|bigger than|greater than|higher than|on top of} B", "A + B"),
        (f"A {{{_MINUS}|take out|reduced by|decreased by}} B", "A - B"),
        ("A {{less|fewer|smaller|lower} than|short of|shy of} B", "B - A"),
        ("A {subtracted|taken|taken away} {from|off} B", "B - A"),
        ("A {with|and} B {taken away|taken off|removed|subtracted}", "A - B"),
        ("A and B more", "A + B"),
        ("A with B {added|added on}", "A + B"),
    ],
    [
        ("{add|add on|add up|add together|plus} A {to|onto|on to|with|and} B {|together}", "A + B"),
        ("{sum of|total of|combine|put together} A {and|with} B", "A + B"),
        (f"{{|put|add}} A and B {{|added|put|all added}} {_TOGETHER}", "A + B"),
        ("A and B {added|combined}", "A + B"),
        ("{take|take away|subtract|minus|remove} A {from|away from|off|off of|out of} B", "B - A"),
        ("{difference|gap} {between|of} A and B", "larger - smaller"),
        ("many {more|fewer|less} A than B", "larger - smaller"),
        ("{multiply|times} {|together} A {by|with|and} B {|together}", "A * B"),
        ("product of A and B", "A * B"),
        (f"A and B {_TIMES} {{|together}}", "A * B"),
        (f"{{divide|share|split}} {{|out}} A {_AMONG} B", "A / B"),
        ("many times A {go|goes|fit|fits} {into|in|in to} B", "B / A"),
    ],
    [
        (f"A {{{_TIMES} {{|by|with}}|x|*|{{lots|groups|sets}} of}} B", "A * B"),
        (f"A {{{_DIVIDE} {_AMONG}|divide|divided|over|/}} B", "A / B"),
        ("A {percent of} B", "A * B / 100"),
    ],
    [("A and B", "A + B")],
    [
        ("A {doubled|twice|twice over|times double}", "A * 2"),
        (f"A {{plus|added to}} {_ITSELF}", "A * 2"),
        ("A {tripled|trebled|thrice}", "A * 3"),
        ("A quadrupled", "A * 4"),
        (f"A {{halved|{{|{_DIVIDE}|chopped}} in half}}", "A / 2"),
        (f"A {{quartered|{_DIVIDE} {{in|into}} quarters}}", "A / 4"),
        ("A andahalf", "A * 3 / 2"),
        ("3 {quarters|fourths} A", "A * 3 / 4"),
        ("2 thirds A", "A * 2 / 3"),
        ("A {and|plus|then|add} {the same|that} again", "A * 2"),
        (f"A {{squared|{_TIMES} {{|by}} {_ITSELF}|x itself}}", "A * A"),
        ("A cubed", "A * A * A"),
        ("A square rooted", "A √ 2"),
        ("A {added together|added up|multiplied together}", "A"),
    ],
    [
        ("{double|twice|doubled|doubling} A", "A * 2"),
        ("{triple|treble|thrice} A", "A * 3"),
        ("quadruple A", "A * 4"),
        ("{half|halve|halved} A", "A / 2"),
        ("{quarter|fourth} A", "A / 4"),
        ("third of A", "A / 3"),
        ("fifth of A", "A / 5"),
        ("tenth of A", "A / 10"),
        ("{square root|root|sqrt} A", "A √ 2"),
        ("{square of|square the} A", "A * A"),
        ("cube of A", "A * A * A"),
        (f"{{multiply|times}} A by {_ITSELF}", "A * A"),
        ("{cut|split|divide} A in half", "A / 2"),
        (f"add A to {_ITSELF}", "A * 2"),
        ("{add|add up|add together|sum of} A", "A"),
    ],
]


def _form(pattern: str, meaning: str) -> Form:
    def phrases(part: str) -> frozenset[Phrase]:
        return frozenset(tuple(text.split()) for text in alternatives(part))

    before, *between, after = map(phrases, re.split("[AB]", pattern))
    first, *rest = meaning.split()
    effects = tuple((_SIGNS[sign], side) for sign, side in zip(rest[::2], rest[1::2], strict=True))
    return Form(before, between[0] if between else frozenset(), after, first, effects)


@cache
def levels() -> list[list[Form]]:
    return [[_form(pattern, meaning) for pattern, meaning in level] for level in _LEVELS]


@cache
def phrase_starts() -> frozenset[Phrase]:
    """Every phrase of every form, and every beginning of one."""
    forms = [form for level in levels() for form in level]
    phrases = {each for form in forms for each in form.before | form.between | form.after}
    return frozenset(phrase[:end] for phrase in phrases for end in range(1, len(phrase) + 1))


OPERATOR_WORDS = frozenset(
    word for level in _LEVELS for pattern, _ in level for word in re.findall("[a-z]+", pattern)
)
