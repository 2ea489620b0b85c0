"""Made-up children in the layouts of school systems. Each layout is read however it is saved."""

import csv
from io import StringIO
from textwrap import dedent

import pytest

from tests.rosters.exports import EXPORTS
from tests.rosters.lists import names, ods, read, xls, xlsx


def as_text(rows, encoding="utf-8", **dialect):
    text = StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def as_page(rows):
    cells = ("".join(f"<td><b>{cell}</b></td>" for cell in row) for row in rows)
    return f"<html><table>{''.join(f'<tr>{row}</tr>' for row in cells)}</table></html>".encode()


SAVED = {
    "csv": as_text,
    "semicolons": lambda rows: as_text(rows, "utf-8-sig", delimiter=";"),
    "unicode text": lambda rows: as_text(rows, "utf-16", delimiter="\t"),
    "all quoted": lambda rows: as_text(rows, quoting=csv.QUOTE_ALL, lineterminator="\r"),
    "capitals": lambda rows: as_text([[cell.upper() for cell in row] for row in rows]),
    "titled": lambda rows: as_text([["Elm Road Primary, Year 2"], [], *rows, [], ["Total: 2"]]),
    "moved over": lambda rows: as_text([["", "", *row, ""] for row in [[], *rows]]),
    "web page": as_page,
    "xlsx": lambda rows: xlsx({"Sheet1": rows}),
    "xls": lambda rows: xls({"Sheet1": rows}),
    "ods": lambda rows: ods({"Sheet1": rows}),
}


@pytest.mark.slow
@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("export", EXPORTS)
def test_an_export_yields_its_children_alone(export, saved):
    rows = list(csv.reader(dedent(EXPORTS[export]).strip().splitlines()))
    assert names(SAVED[saved](rows)) == "Ada, Max"


@pytest.mark.parametrize(
    "header",
    [
        *("Name;Vorname", "Nachname;Vorname", "Nom;Prénom", "Nom de famille;Prénom de l'élève"),
        *("Apellidos;Nombre", "Primer apellido;Nombre", "Apellido(s);Nombre(s)", "Cognome;Nome"),
        *("Sobrenome;Nome", "Último nome;Primeiro nome", "Cognoms;Nom", "Achternaam;Roepnaam"),
        *("Efternamn;Förnamn", "Etternavn;Fornavn", "Sukunimi;Etunimi", "Nazwisko;Imię"),
        *("Příjmení;Jméno", "Prezime;Ime", "Nume;Prenume", "Vezetéknév;Keresztnév", "Soyadı;Adı"),
        *("Фамилия;Имя", "Прізвище;Ім’я", "Επώνυμο;Όνομα", "اسم العائلة;الاسم الأول", "姓;名"),
        *("שם משפחה;שם פרטי", "Họ;Tên", "성;이름", "Nama belakang;Nama depan", "Last;First"),
        *("Surname;Name", "LASTNAME;FIRSTNAME", "student.last_name;student.first_name"),
    ],
)
def test_headings_in_many_languages(header):
    assert names(f"{header}\nOkafor;Ada\nOwen;Ada\nPage;Max") == "Ada Ok, Ada Ow, Max"


@pytest.mark.parametrize(
    "heading",
    ["Surname, Forename", "Name (Last First)", "ФИО ученика", "Apellidos y nombre", "Nom Prénom"],
)
def test_a_heading_can_say_that_surnames_come_first(heading):
    assert names(f"{heading};Age\nOkafor Ada;7\nPage Max;6") == "Ada, Max"


def test_two_columns_with_an_equal_claim_are_offered_with_nothing_else():
    file = "Name,Password,Name\nGrace Okafor,swordfish,Ada Okafor\nPat Page,marlin,Max Page"
    roster = read(file)
    assert roster.names == ()
    assert [(each.number, each.examples) for each in roster.columns] == [
        (1, ("Grace Okafor", "Pat Page")),
        (3, ("Ada Okafor", "Max Page")),
    ]
    assert names(file, column=3) == "Ada, Max"


def test_the_column_beside_a_chosen_one_tells_namesakes_apart():
    file = "Okafor\tSeun\nLund\tSeun\nWu\tLin"
    assert [each.number for each in read(file).columns] == [1, 2]
    assert names(file, column=2) == "Seun O, Seun L, Lin"


def test_namesakes_with_different_ids_are_two_children():
    assert names("ID,Name\n1,Ada Lund\n2,Ada Lund\n1,Ada Lund") == "Ada L, Ada L 2"


def test_a_preferred_name_may_come_with_the_surname():
    assert names("Name,Preferred name\nAdaeze Okafor,Ada Okafor\nMax Page,") == "Ada, Max"


def test_a_child_with_one_name_is_kept_whichever_column_it_is_in():
    assert names("ID,First name,Surname\n1,Ada,\n2,,Sukarno") == "Ada, Sukarno"


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("First name,Surname\nMia,Green\nMia,Count\nPage,Lund", "Mia G, Mia C, Page"),
        ("First name,Last initial\nMia,K\nMia,L", "Mia K, Mia L"),
        ("Forename,Surname,Preferred surname\nMia,Kim,Kay\nMia,Lund,", "Mia K, Mia L"),
        ("Apellido paterno,Apellido materno,Nombre\nGil,Paz,Ana\nRey,Paz,Ana", "Ana G, Ana R"),
        ("Student,ID\nWu, Lin,1\nAbara, Chidi,2", "Lin, Chidi"),
    ],
)
def test_surnames_are_found_however_they_are_given(file, expected):
    assert names(file) == expected
