from hypothesis import given, settings
from hypothesis import strategies as st

from numberplay.arithmetic.operations import Operation
from numberplay.games.whotz.facts import OwnFact
from numberplay.games.whotz.readings import Sign
from numberplay.games.whotz.referee.fouls.judging import judge
from numberplay.games.whotz.referee.guessing import guess
from numberplay.games.whotz.referee.reading.calculations import OPERATOR_WORDS

FACTS = {"legs on a spider": 8, "a dozen": 12, "days in a week": 7, "legs on a snake": 0}
PIECES = [*FACTS, *sorted(OPERATOR_WORDS), *"(),.-+*/?_", "letters in", "roman", "has", "pairs"]
PIECES += ["how many", "digit", "followed by", "dad's age", "tiles", "second", "🕷️", "ß", "İ"]
CLUES = st.text(max_size=320) | st.lists(st.sampled_from(PIECES), max_size=25).map(" ".join)
SUMS = st.recursive(
    st.sampled_from(list(FACTS.items())),
    lambda sums: st.tuples(sums, sums, st.booleans()).map(
        lambda each: (
            f"({each[0][0]} {'plus' if each[2] else 'times'} {each[1][0]})",
            each[0][1] + each[1][1] if each[2] else each[0][1] * each[1][1],
        )
    ),
    max_leaves=6,
)
fuzz = settings(max_examples=300, derandomize=True, deadline=None)


@fuzz
@given(CLUES, CLUES, st.text(max_size=20), st.sampled_from(["en", "en", "es", "ru"]))
def test_any_text_gets_a_verdict_that_points_inside_it(clue, earlier, own_words, language):
    verdict = judge(clue, [8, 12], Operation.ADD, [earlier], (OwnFact(own_words, 3),), language)
    if verdict:
        assert verdict.spans
        assert all(0 <= start < end <= len(clue) for start, end in verdict.spans)


@fuzz
@given(CLUES)
def test_any_working_is_true_arithmetic(clue):
    reading = guess(clue)
    for step in reading.steps if reading else ():
        assert {
            Sign.PLUS: step.left + step.right == step.result,
            Sign.MINUS: step.left - step.right == step.result,
            Sign.TIMES: step.left * step.right == step.result,
            Sign.DIVIDE: step.result * step.right == step.left,
            Sign.ROOT: step.result * step.result == step.left,
        }[step.sign]


@fuzz
@given(SUMS)
def test_any_nest_of_sums_is_worked_out(sum_and_value):
    clue, value = sum_and_value
    assert guess(clue).answer == value
