import pytest

from numberplay.games.whotz.referee.text.cardinals import value_of


@pytest.mark.parametrize(
    ("words", "value"),
    [
        ("zero", 0),
        ("ninety four", 94),
        ("hundred", 100),
        ("nineteen hundred eighty", 1980),
        ("six million five hundred two thousand thirteen", 6_502_013),
        ("two three", None),
        ("twenty twelve", None),
        ("forty zero", None),
        ("zero thousand", None),
        ("hundred hundred", None),
    ],
)
def test_words_make_exactly_one_number_or_none(words, value):
    assert value_of(words.split()) == value
