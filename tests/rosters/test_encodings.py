import pytest

from tests.rosters.lists import names, refusal

LISTS = [
    ("Zoë, Inés, Søren, François, João", ["cp1252", "utf-16-le", "utf-32"]),
    ("Zoë, Max", ["cp1252"]),
    ("Jürgen, Björn, Käthe", ["cp1252"]),
    ("Begoña, José, Íñigo", ["cp1252"]),
    ("Łucja, Michał, Staś, Błażej", ["cp1250"]),
    ("Győző, Ernő, Zsófia", ["cp1250"]),
    ("Jiří, Tomáš, Ondřej", ["cp1250"]),
    ("Ayşe, Çağla, Yiğit, Pınar, Barış, İrem, Tuğba", ["cp1254"]),
    ("Jānis, Līga, Mārtiņš", ["cp1257"]),
    ("Алёна, Пётр", ["cp1251", "koi8_r", "utf-16-le", "utf-16-be"]),
    ("Иван, Мария, Дмитрий, Ольга", ["cp1251", "koi8_r"]),
    ("Олексій, Ївга, Євген", ["cp1251"]),
    ("Γιώργος, Μαρία, Ελένη", ["cp1253"]),
    ("נועה, אברהם, יונתן, מיכל", ["cp1255"]),
    ("محمد, فاطمة, يوسف, مريم", ["cp1256"]),
    ("김민준, 이서연, 박지호", ["euc_kr"]),
    ("王小明, 李华, 张伟", ["gbk"]),
    ("さくら, 太郎, 花子", ["cp932"]),
]


@pytest.mark.parametrize(
    ("expected", "encoding"), [(listed, each) for listed, encodings in LISTS for each in encodings]
)
def test_a_few_names_are_enough_to_tell_the_encoding(expected, encoding):
    assert names(expected.replace(", ", "\r\n").encode(encoding)) == expected


def test_cyrillic_capitals():
    assert names("ИВАНОВА АЛЁНА\r\nПЕТРОВ ЛЕВ\r\nОРЛОВ ИВАН") == "Алёна, Лев, Иван"


def test_a_currency_sign_is_not_taken_for_a_letter():
    assert names("Name,Fee\nZoë,£5\nMax,€3".encode("cp1252")) == "Zoë, Max"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_one_name_is_enough_in_unicode(encoding):
    for listed, _ in LISTS:
        for name in listed.split(", "):
            assert names(name.encode(encoding)) == name


def test_an_accent_far_down_a_long_file_counts():
    rows = f"Max Page,{'x' * 100}\n" * 3000
    assert names(f"Name,Notes\n{rows}Zoë Hart,") == "Max, Zoë"


def test_names_saved_as_question_marks_are_refused():
    assert refusal("Имя;Фамилия\nАлёна;Иванова".encode("cp1252", "replace")) == "lost_letters"
