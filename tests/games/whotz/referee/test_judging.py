import pytest

from numberplay.arithmetic.operations import Operation
from numberplay.games.whotz.facts import Kind, OwnFact
from numberplay.games.whotz.fouls import Foul
from numberplay.games.whotz.referee.fouls.judging import judge
from tests.games.whotz.referee.samples import verdicts


def verdict_on(clue, tiles=(1,), earlier=(), **more):
    return judge(clue, tiles, Operation.ADD, earlier, **more)


def foul_in(*arguments, **more):
    verdict = verdict_on(*arguments, **more)
    return verdict and verdict.foul


def test_each_sample_gets_its_verdict():
    expected = [(clue, verdict) for clue, _, _, verdict in verdicts()]
    found = [(row[0], foul_in(*row[:3]) or "legal") for row in verdicts()]
    assert found == expected


@pytest.mark.parametrize(
    ("clue", "tiles", "earlier", "at_fault"),
    [
        ("🕷️ the Number of legs", [8], [], ["Number"]),
        ("it's 14, or fourty", [7, 7], [], ["14", "fourty"]),
        ("just look at the clock", [3], [], ["look at the clock"]),
        ("a pair followed by a trio", [11, 12], [], ["followed by"]),
        ("fingers on a hand times a decade", [5, 10], [], ["fingers on a hand", "decade"]),
        ("a dozen plus legs on a cat", [8, 8], ["wings on a bird"], ["legs on a cat"]),
    ],
)
def test_the_verdict_marks_the_words_at_fault(clue, tiles, earlier, at_fault):
    assert [clue[slice(*span)] for span in verdict_on(clue, tiles, earlier).spans] == at_fault


def test_the_verdict_names_the_tile_or_the_kind():
    assert verdict_on("a dozen plus a trio", [3, 5, 7]).tile == 3
    assert verdict_on("grandad's age", [9], ["how old I am"]).kind is Kind.AGE


@pytest.mark.parametrize(
    "word",
    "half quarter once twice double triple single none nil pair both couple dozen score decade "  # noqa: SIM905
    "century gross someone tennis weight to for often money stone tent fortnight".split(),
)
def test_words_that_only_look_like_numbers_are_legal(word):
    assert foul_in(word) is None


@pytest.mark.parametrize(
    "clue",
    ["zero", "nought", "ONE", "twenty-third", "gr8", "７", "७", "Ⅻ", "🔟", "s i x", "se\u200bven"],
)
def test_a_number_is_a_foul_however_it_is_written(clue):
    assert foul_in(clue) is Foul.SAYS_A_NUMBER


def test_a_single_tile_may_be_an_operand():
    assert foul_in("a dozen times noses on a face", [12]) is None
    assert foul_in("a dozen times noses on a face", [12, 1]) is Foul.USES_DRAWN_TILES


def test_neither_a_hidden_two_nor_a_result_on_the_way_is_a_drawn_tile():
    assert foul_in("half the legs on a spider plus days in a week", [2, 4, 5]) is None


def test_a_familys_fact_can_be_a_drawn_tile():
    own = (OwnFact("Mia's age", 7),)
    assert foul_in("mia's age plus a pair", [7, 1, 1]) is None
    assert foul_in("mia's age plus a pair", [7, 1, 1], own=own) is Foul.USES_DRAWN_TILES


def test_a_familys_fact_spends_only_a_kind_that_the_family_chose():
    clue, earlier = "hot dogs I eat", ["legs on a cat"]
    assert foul_in(clue, [3], earlier, own=(OwnFact(clue, 3),)) is None
    chosen = (OwnFact(clue, 3, Kind.ANIMALS),)
    assert foul_in(clue, [3], earlier, own=chosen) is Foul.REPEATS_CLUE_KIND


@pytest.mark.parametrize(
    ("language", "clue", "foul"),
    [
        ("en", "once a year", None),
        ("es", "once jugadores", Foul.SAYS_A_NUMBER),
        ("es", "veintiún días", Foul.SAYS_A_NUMBER),
        ("es", "doscientas ovejas", Foul.SAYS_A_NUMBER),
        ("es", "el séptimo día", Foul.SAYS_A_NUMBER),
        ("es", "el NÚMERO de patas", Foul.SAYS_NUMBER_WORD),
        ("es", "las patas de una araña", None),
        ("es", "un cuarto de hora, y un segundo", None),
        ("es", "ten cuidado: media docena", None),
        ("ru", "без пяти минут", Foul.SAYS_A_NUMBER),
        ("ru", "с четырьмя лапами", Foul.SAYS_A_NUMBER),
        ("ru", "ТРЁХ поросят", Foul.SAYS_A_NUMBER),
        ("ru", "двенадцатый месяц", Foul.SAYS_A_NUMBER),
        ("ru", "число лап у паука", Foul.SAYS_NUMBER_WORD),
        ("ru", "сколько пяток у всей семьи", None),
        ("ru", "сорока, стол и дюжина", None),
        ("ru", "ровно 8", Foul.SAYS_A_NUMBER),
        ("de", "die Zahl acht", None),
        ("", "8", Foul.SAYS_A_NUMBER),
    ],
)
def test_other_languages_are_judged_only_on_numbers(language, clue, foul):
    assert foul_in(clue, language=language) is foul
