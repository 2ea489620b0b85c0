"""Children whose names, roles or statuses look like something else, and the rows left out."""

import json

import pytest

from numberplay.cli.rosters import OMISSIONS
from numberplay.rosters.roster import MOST_NAMES, Omission
from tests.rosters.lists import names, read, xlsx, zipped
from tests.support.command import run

LIKE_HEADINGS = [
    *("Zak", "Nino", "Niño", "Nimi", "Ime", "Adi", "Nomi", "Veli", "Rola", "Kin", "Nick", "Nev"),
    *("Christian", "Jina", "Emri", "Meno", "Scholar", "Cherry", "Page", "My", "Ho", "Ten"),
    *("Chosen", "Doctor", "Birch", "Red", "प्रथम"),
]
OTHERS = ["Femi", "Tariq", "Ada", "Gus", "Lior"]
SURNAMES = ["Okafor", "Haddad", "Brook", "Lund", "Reyes", "Varga"]
SHAPES = {
    "lines": "\n".join,
    "spaced": "\n\n".join,
    "a gap after the first": lambda firsts: "\n".join([firsts[0], "", *firsts[1:]]),
    "a run": ", ".join,
    "cells": "\t".join,
    "numbered": lambda firsts: "\n".join(f"{n}. {name}" for n, name in enumerate(firsts, 1)),
    "under a heading": lambda firsts: "\n".join(["Name", *firsts]),
    "with a class": lambda firsts: "\n".join(f"{name},2B" for name in firsts),
    "with a role": lambda firsts: "\n".join(f"{name},student" for name in firsts),
    "whole": lambda firsts: "\n".join(map(" ".join, zip(firsts, SURNAMES, strict=True))),
    "two columns": lambda firsts: "\n".join(
        ["First name;Surname", *map(";".join, zip(firsts, SURNAMES, strict=True))]
    ),
}


def left_out(file, **wishes):
    return [(each.rows, each.why, each.text) for each in read(file, **wishes).left_out]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_first_name_that_is_a_heading_elsewhere_is_a_child_wherever_it_stands(shape):
    for name in LIKE_HEADINGS:
        for at in (0, 1, 4, 5):
            firsts = [*OTHERS[:at], name, *OTHERS[at:]]
            assert names(SHAPES[shape](firsts)) == ", ".join(firsts)


@pytest.mark.parametrize("name", ["Zak", "Nino", "Ime", "Veli"])
def test_such_a_child_may_stand_alone_or_head_a_bare_table(name):
    assert names(name) == name
    assert names(f"{name}\tReyes\nFemi\tLund\nGus\tVarga", column=1) == f"{name}, Femi, Gus"


@pytest.mark.parametrize("surname", ["Parent", "Street", "Kinder", "Child", "House", "Hồ"])
def test_a_surname_that_is_a_heading_makes_no_header(surname):
    rows = [f"Ada\t{surname}", "Femi\tLund", "Gus\tVarga", "Lior\tReyes"]
    assert names("\n".join(rows), column=1) == "Ada, Femi, Gus, Lior"
    assert names("\n".join(rows[::-1]), column=1) == "Lior, Gus, Femi, Ada"


@pytest.mark.parametrize(
    "heading",
    [
        *("Name", "NAMES", "First name", "Pupils", "Nombre", "Prénom", "Vorname", "Žák", "Имя"),
        *("Nome", "Imię", "Adı", "Tên", "名前", "الاسم", "Nimi:", "Alumnos", "Elev"),
    ],
)
def test_a_plain_heading_is_left_out_and_named(heading):
    roster = read(f"{heading}\nFemi\nZak")
    assert roster.names == ("Femi", "Zak")
    assert [each.rows for each in roster.left_out] == [(1,)]


def test_a_surname_may_be_any_word():
    file = "First name,Surname\nFemi,Staff\nGus,Schule\nRuth Vale,Teacher\nLior,Paz"
    assert names(file) == "Femi, Gus, Lior"


def test_a_heading_among_the_children_takes_nobody_with_it():
    assert names("Femi\nGus\nLior\nNombres\nTariq") == "Femi, Gus, Lior, Tariq"
    assert names("Christian Child\nFemi Ade") == "Christian, Femi"
    assert names("Ada\nPupils\nTariq") == "Ada, Tariq"
    assert names("ひなた\nめい\nれん") == "ひなた, めい, れん"
    assert names("Femi\nPupils\nTariq") == "Femi, Tariq"


@pytest.mark.parametrize(
    "header",
    [
        "Premier prénom;Deuxième prénom;Nom",
        "Prénom 1;Prénom 2;Nom",
        "Prénom;2e prénom;Nom",
        "1er prénom;2ème prénom;Nom",
        "Nombre 1;Nombre 2;Apellido",
        "Prénom courant;Prénom annexe;Nom",
        "Erster Vorname;Zweiter Vorname;Nachname",
        "Vorname;Weitere Vornamen;Name",
        "First given name;Second given name;Family name",
        "Given name;Other given names;Family name",
        "Primer nombre;Segundo nombre;Apellido",
        "Primo nome;Secondo nome;Cognome",
        "Pierwsze imię;Drugie imię;Nazwisko",
        "Ensimmäinen etunimi;Toinen etunimi;Sukunimi",
        "Forename;Middle name(s);Surname",
    ],
)
def test_a_middle_name_is_not_the_childs_name(header):
    rows = [header.split(";"), ["Inès", "Rose", "Roy"], ["Timéo", "", "Blanc"]]
    for order in (slice(None), slice(None, None, -1)):
        assert names("\n".join(";".join(row[order]) for row in rows)) == "Inès, Timéo"


def test_two_children_on_each_row_are_not_taken_for_one_with_a_middle_name():
    file = "First name 1,Surname 1,First name 2,Surname 2\nFemi,Ade,Gus,Orr\nLior,Paz,,"
    assert [each.number for each in read(file).columns] == [1, 3]


@pytest.mark.parametrize("heading", ["Prénoms", "Given names", "First and middle name", "Vornamen"])
def test_a_column_of_all_given_names_yields_the_first(heading):
    file = f"{heading};Surname\nInès Rose;Roy\nTiméo, Paul;Blanc\nMary Jane;Fox"
    assert names(file) == "Inès, Timéo, Mary Jane"


@pytest.mark.parametrize("role", ["COACH", "Mentor", "Nurse", "Bibliothécaire", "Super admin"])
@pytest.mark.parametrize("heading", ["User type", "Role", "Category", "Función"])
def test_where_pupils_are_called_so_any_other_role_is_left_out(heading, role):
    roster = read(f"Name,{heading}\nFemi Ade,Learner\nRuth Vale,{role}\nGus Orr,learner\nLior Paz,")
    assert roster.names == ("Femi", "Gus", "Lior")
    assert [(each.rows, each.text, each.name) for each in roster.left_out] == [
        ((3,), "Ruth Vale", "Ruth")
    ]


@pytest.mark.parametrize(
    ("pupil", "other"),
    [
        ("Schüler/in", "Schulbegleitung"),
        ("StudentEnrollment", "TaEnrollment"),
        ("STU", "TCH"),
        ("Student", "Student Support Officer"),
        ("", "Teacher (supply)"),
    ],
)
def test_a_role_is_read_as_a_whole(pupil, other):
    assert names(f"Name,Role\nFemi,{pupil}\nRuth,{other}\nGus,{pupil}") == "Femi, Gus"


def test_a_type_of_something_else_is_no_role():
    assert names("Name,Transport type\nFemi,Bus\nGus,Parent pickup") == "Femi, Gus"
    assert names("Name,Licence type\nFemi,\nRuth,Teacher") == "Femi"
    assert names("Name,Student type\nFemi,Student\nGus,Boarder") == "Femi, Gus"


def test_a_pupil_may_be_called_so_in_several_ways():
    assert names("Imię;Rola\nJan;uczeń\nOla;uczennica\nEwa;pedagog") == "Jan, Ola"
    assert names("Nume;Rol\nIon;elev\nAna;elevul\nEva;psiholog") == "Ion, Ana"
    assert (
        names("Name,Role\nFemi,Student\nGus,Exchange student\nRuth,Student teacher") == "Femi, Gus"
    )


@pytest.mark.parametrize(
    "status",
    [
        *("Left early", "Left at 2pm", "Left 14:30", "Left school early", "Left message", "Left"),
        *("Dropped off", "Transferred in", "Baja médica", "Parent informed", "With teacher"),
        *("Graduated to level 3", "Deleted homework", "Withdrawn for reading"),
    ],
)
def test_a_status_that_does_not_mean_leaving_the_school_keeps_the_child(status):
    assert names(f"Name,Status\nFemi Ade,Present\nGus Orr,{status}") == "Femi, Gus"


@pytest.mark.parametrize(
    "status",
    [
        "Left",
        "Left school",
        "Left 03/07/2026",
        "Transferred out",
        "Withdrawn (moved)",
        "Off roll",
        "No longer enrolled",
        "Former pupil",
        "Inactive since May",
    ],
)
def test_a_leaver_is_left_out_and_named(status):
    file = f"Name,Enrolment status\nFemi Ade,On roll\nGus Orr,{status}"
    assert left_out(file) == [((3,), "left_school", "Gus Orr")]


def test_the_status_of_something_else_and_a_note_about_a_parent_keep_the_child():
    assert names("Name,Lunch status\nFemi,Active\nGus,Inactive") == "Femi, Gus"
    assert names("Femi (dad collects)\nGus - mum 0700 900\nSue (class teacher)") == "Femi, Gus"


USERS = (
    "sourcedId,givenName,familyName,password\n1,Ruth,Vale,a\n2,Femi,Ade,b\n3,Gus,Orr,c\n4,Pat,Orr,d"
)
ROLES = "sourcedId,userSourcedId,roleType,role\n1,3,primary,student\n"
ROLES += "2,1,primary,teacher\n3,2,primary,student"


@pytest.mark.parametrize("table", ["roles", "enrollments", "User roles", "memberships"])
def test_roles_may_be_kept_in_a_file_or_a_sheet_of_their_own(table):
    sheets = {"users": USERS, table: ROLES}
    files = zipped({f"export/{title}.csv": text for title, text in sheets.items()})
    book = xlsx({key: [row.split(",") for row in sheets[key].split()] for key in sheets})
    for file in (files, book):
        assert names(file) == "Femi, Gus"
        assert left_out(file) == [((2,), "adult", "Ruth Vale"), ((5,), "other_role", "Pat Orr")]


def test_a_file_of_roles_may_list_the_adults_alone():
    files = {"people.csv": USERS, "roles.csv": "userSourcedId,role\n1,teacher\n4,guardian"}
    assert names(zipped(files)) == "Femi, Gus"


REGISTER = """\
Elm Road,Wi-Fi,swordfish,
Born,Name,Password,Role
2019-05-01,Femi Ade,marlin,student
1980-02-02,Ruth Vale (diabetic),haddock,teacher

2019-05-01,Femi Ade,marlin,student
2019-06-06,,turbot,student
,Total 3,,
"""


def test_every_row_that_gives_no_child_is_named_with_nothing_from_other_columns():
    assert left_out(REGISTER) == [
        ((1,), "heading", ""),
        ((4,), "adult", "Ruth Vale"),
        ((6,), "repeat", "Femi Ade"),
        ((7,), "not_a_name", ""),
        ((8,), "not_a_name", "Total"),
    ]
    for private in ("Wi-Fi", "swordfish", "marlin", "haddock", "turbot", "diabetic", "2019"):
        assert private not in repr(read(REGISTER))


def test_typed_lines_that_are_left_out_are_named_by_their_line():
    typed = "Pupils\nTeacher: Ruth Vale\nAO\nAda Okafor\nMrs Holt\nFemi\nGus\nLior\n4 children"
    assert left_out(typed) == [
        ((1,), "heading", "Pupils"),
        ((2,), "adult", "Ruth Vale"),
        ((3,), "not_a_name", "AO"),
        ((5,), "adult", "Mrs Holt"),
        ((9,), "not_a_name", "children"),
    ]


def test_a_list_in_which_everybody_is_left_out_still_shows_them():
    roster = read("Name,Status\nFemi Ade,Inactive\nGus Orr,Inactive")
    assert (roster.names, [each.name for each in roster.left_out]) == ((), ["Femi", "Gus"])


def test_past_the_limit_on_names_rows_are_left_out_by_number():
    letters = [chr(0x4E00 + n) for n in range(MOST_NAMES + 2)]
    file = "Name,Role\nFemi,student\n" + "".join(f"王{each},parent\n" for each in letters)
    assert left_out(file)[-1] == ((MOST_NAMES + 3, MOST_NAMES + 4), "adult", "")


def test_the_command_says_what_it_left_out_beside_its_usual_output(tmp_path):
    assert set(OMISSIONS) == set(Omission)
    (tmp_path / "list").write_text(REGISTER)
    result = run("roster", "check", tmp_path / "list", "--json")
    assert json.loads(result.stdout) == {"names": ["Femi"]}
    assert result.stderr.splitlines()[:2] == [
        "Left out row 1: a heading or a title.",
        'Left out row 4 ("Ruth Vale"): an adult.',
    ]
