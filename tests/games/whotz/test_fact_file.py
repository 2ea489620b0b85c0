import pytest
from hypothesis import given
from hypothesis import strategies as st

from numberplay.engine.refusals import Refused
from numberplay.games.whotz.facts import Kind, OwnFact
from numberplay.games.whotz.family.fact_file import read_fact_file, read_facts
from numberplay.games.whotz.family.facts import checked_facts
from tests.support.play import refused

FACTS = (OwnFact("Dad's age", 41, Kind.AGE), OwnFact("miles to Nan, by car", 1200))


def facts_in(text):
    return read_facts(text).facts


@pytest.mark.parametrize(
    "text",
    [
        'fact,number,kind\nDad\'s age,41,age\n"miles to Nan, by car",1200,\n',
        'Dad\'s age, 41, Ages\r\n\r\n"miles to Nan, by car", "1,200"',
        "sep=;\nOur facts;;\n;;\nFACT;Value;Type\nDad's age;41,0;age\nmiles to Nan, by car;1.200;",
        "Our facts\nDad's age\t41.0\tage\rmiles to Nan, by car\t1\u00a0200",
        "id|kind|number|fact|notes\n1|age|41|Dad's age|in May\n2||1200|miles to Nan, by car|",
        "# Ours\n41;Dad's  age;age\n١٢٠٠;miles to Nan, by car\n41;dad's age;age",
        "Ours;;\nMay 2026;;\n;;\nDad's age;4.1E+01;age\nmiles to Nan, by car;1200;\nTotal;1241;",
        "```\n|fact|number|kind|\n|:-|-|-|\n|Dad's age|41|age|\n|miles to Nan, by car|1,200|\n```",
        "thing;its number\nDad's age;'41;age\nmiles to Nan, by car;1200;;;",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(text):
    assert facts_in(text) == FACTS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_in_the_encoding_that_it_was_saved_in(encoding):
    file = "# Ours\r\nla edad de Begoña;41\r\n".encode(encoding)
    assert read_fact_file(file) == ((OwnFact("la edad de Begoña", 41),), [1])


def test_facts_typed_as_a_list_are_read():
    for sign in ":=":
        assert facts_in(f"our house{sign} 27\ncats next door {sign} 3") == (
            OwnFact("our house", 27),
            OwnFact("cats next door", 3),
        )


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("Mum's age,forty", "fact_value"),
        ("Mum's age,", "fact_value"),
        ("Mum's age", "fact_value"),
        ("Mum's age,39.5", "fact_value"),
        ("Mum's age,-3", "fact_value"),
        ("Mum's age,0.125", "fact_value"),
        ("Mum's age,10³", "fact_value"),
        ("Mum's age,1.200.00", "fact_value"),
        ("# of cats,two", "fact_value"),
        ("# cats,2.5", "fact_value"),
        ("a mile in km,1.609", "fact_decimal"),
        ("Mum's age,1000001", "fact_value"),
        ("Mum's age," + "9" * 5000, "fact_value"),
        (",39", "fact_no_words"),
        ("🎂,39", "fact_no_words"),
        ("long " * 13 + ",39", "fact_too_long"),
        ("Mum's age,39,colours", "fact_kind"),
        ("miles to Nan,1,200", "fact_kind"),
        ("Mum's age,39,age,nearly", "fact_extra_cell"),
        ("DAD’S AGE,42", "fact_repeated"),
        ("\"Mum's age,39", "fact_value"),
    ],
)
@pytest.mark.parametrize("header", ["fact,number,kind", ""])
def test_a_bad_row_is_named_by_its_line(header, row, reason):
    with refused(reason, line=6):
        facts_in(f'{header}\nDad\'s age,41\n\n"our\nhouse",27\n{row}\nour cats,2\n')


def test_a_bad_first_row_is_not_taken_for_a_header():
    for row in (
        "Mum's age,forty",
        "our house number,twelve",
        "our house number,",
        "Mum's age",
        "Mum's age,no idea",
        "# of cats",
    ):
        with refused("fact_value", line=1):
            facts_in(f"{row}\nDad's age,41")


@pytest.mark.parametrize("header", ["fact,number\n", ""])
@pytest.mark.parametrize(
    "words", ["# of our hens", "# hens", "#hens", "* hens", "sep= hens", "```hens"]
)
def test_a_fact_may_begin_with_a_mark(header, words):
    facts = facts_in(f"{header}{words},5\nour cats,2")
    assert facts == (OwnFact(words, 5), OwnFact("our cats", 2))


def test_facts_that_sorting_put_above_the_header_are_read():
    facts = facts_in("cats,2\nfact,number\nhens,5")
    assert facts == (OwnFact("cats", 2), OwnFact("hens", 5))


def test_every_line_that_is_left_out_is_named():
    text = "The Okafors\n\nfact,number\ncats,2\n# ask Gran\nhens,5\nTotal,7\n"
    assert (len(facts_in(text)), read_facts(text).lines_left_out) == (2, [1, 5, 7])


@pytest.mark.parametrize(
    "text",
    [
        "e,2.718",
        "e;2,718",
        "e;2.718",
        "e\t2.718",
        "e: 2.718",
        "e\t2,718",
        "e: 2,718",
        "kg,2.500",
        'e,"2,718"\nhens,"5,0"',
    ],
)
def test_a_decimal_is_never_read_as_thousands(text):
    with refused("fact_decimal", line=1):
        facts_in(text)


@pytest.mark.parametrize(
    "text",
    [
        'steps,"2,718"',
        "steps;2 718",
        "steps;2'718",
        "steps,٢٬٧١٨",
        "steps;2.718,00",
        "steps;2.718\nhens;5,0",
    ],
)
def test_thousands_that_can_be_told_from_a_decimal_are_read(text):
    assert facts_in(text)[0].value == 2718


@pytest.mark.parametrize("text", ["", " \n,,\n", "fact,number\n"])
def test_a_file_without_facts_says_so(text):
    with refused("facts_none"):
        facts_in(text)


def test_a_family_has_a_hundred_facts_at_most():
    rows = [f"fact {number},{number}" for number in range(101)]
    assert len(facts_in("\n".join(rows[:100]))) == 100
    with refused("facts_too_many", most=100):
        facts_in("\n".join(rows))


def test_a_later_fact_replaces_one_with_the_same_words():
    facts = checked_facts([OwnFact("Dad's age", 41), OwnFact(" dad’s  age", 42)])
    assert facts == (OwnFact("dad’s age", 42),)


@given(st.text("ab1٣,;\t\"'=.#\n\r \0") | st.text())
def test_any_text_is_read_or_refused(text):
    try:
        facts = facts_in(text)
    except Refused as refusal:
        assert refusal.reason.startswith("fact")  # noqa: PT017
    else:
        assert facts == checked_facts(facts) != ()
