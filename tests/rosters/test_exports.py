"""Made-up children in the layouts of school systems. Each layout is read however it is saved."""

import csv
from io import StringIO
from textwrap import dedent

import pytest

from tests.rosters.lists import names, ods, read, xls, xlsx

EXPORTS = {
    "classroom grades": """\
        Last Name,First Name,Email Address,Number bonds,Name the shapes
        Date,,,3 Sep 2026,10 Sep 2026
        Points,,,100,20
        Okafor,Ada,ada@example.org,90,
        Page,Max,max@example.org,,12
        Class average,,,90,12""",
    "classroom sheet": """\
        Oak maths,,,,3 Sep
        Open Classroom,,,,Number bonds
        ,,,,100
        ,,Class average,85%,85
        Okafor,Ada,ada@example.org,90%,90
        Page,Max,max@example.org,80%,80""",
    "moodle": """\
        First name,Last name,ID number,Institution,Email address,Quiz: Sums (Real),Last downloaded
        Ada,Okafor,,Elm Road,ada@example.org,9.00,1790000000
        Max,Page,,Elm Road,max@example.org,-,1790000000
        Overall average,,,,,9.00,""",
    "school data sync": """\
        SIS ID,School SIS ID,Username,Password,First Name,Last Name,Middle Name,Grade,Status
        1,10,aokafor,secret,Ada,Okafor,Ngozi,2,Active
        2,10,tgone,secret,Tom,Gone,,2,Inactive
        3,10,mpage,secret,Max,Page,,2,Active""",
    "oneroster": """\
        sourcedId,status,enabledUser,role,username,givenName,familyName,preferredGivenName
        1,active,true,administrator,a,Irene,Holt,
        2,active,true,student,b,Adaeze,Okafor,Ada
        3,tobedeleted,true,student,c,Tom,Gone,
        4,,true,guardian,d,Pat,Page,
        5,,true,aide,e,Sue,Ray,
        6,,true,student,f,Max,Page,""",
    "arbor": """\
        Student,Legal First Name,Legal Last Name,Preferred First Name,Reg. Form,Guardian 1 Name
        Okafor Adaeze,Adaeze,Okafor,Ada,Oak,Grace Okafor
        Page Max,Max,Page,,Oak,Pat Page""",
    "sims": """\
        Registration Group List,,,
        Class Teacher: Mrs I Holt,,,
        Surname Forename,Gender,DOB,Reg
        Okafor Ada,F,1 May 2019,Oak
        Page Max,M,2 June 2019,Oak
        Males: 1,Females: 1,Total: 2,""",
    "sims legal names": """\
        Legal Surname,Legal Forename,Surname,Forename,UPN
        Okafor,Adaeze,Okafor,Ada,A1
        Page,Maximilian,Page,Max,A2""",
    "powerschool": """\
        Student_Number,LastFirst,Grade_Level,Home_Room,Mother
        1,"Okafor, Ada N",2,Holt,"Okafor, Grace"
        2,"Page, Max Henry",2,Holt,"Page, Pat" """,
    "clever": """\
        School_id,Student_id,Last_name,Middle_name,First_name,Contact_type,Contact_name
        1,1,Okafor,Ngozi,Ada,guardian,Grace Okafor
        1,1,Okafor,Ngozi,Ada,emergency,Obi Okafor
        1,2,Page,,Max,guardian,Pat Page""",
    "canvas": """\
        Student,ID,SIS User ID,Section,Sums (7)
        Points Possible,,,,10
        "Okafor, Ada",1,a,Oak,9
        "Page, Max",2,b,Oak,
        "Student, Test",3,,Oak,""",
    "teams report": """\
        1. Summary
        Meeting title,Morning maths
        Attended participants,3

        2. Participants
        Name,First Join,Last Leave,Email,Participant ID (UPN),Role
        Irene Holt,9:00,9:30,holt@example.org,holt@example.org,Organizer
        Ada Okafor,9:01,9:30,ada@example.org,ada@example.org,Presenter
        Max Page (Unverified),9:02,9:30,,,Attendee

        3. In-Meeting Activities
        Name,Join Time,Leave Time,Email,Role
        Irene Holt,9:00,9:30,holt@example.org,Organizer
        Ada Okafor,9:01,9:10,ada@example.org,Presenter
        Ada Okafor,9:12,9:30,ada@example.org,Presenter""",
    "a row for each section": """\
        Student ID,Student Name,Section ID,Relationship Type
        1,Ada Okafor,M2,Mother
        1,Ada Okafor,E2,Mother
        2,Max Page,M2,Father""",
    "parents first": """\
        Parent First Name,Parent Last Name,Teacher Name,Child's First Name,Child's Last Name
        Grace,Okafor,Irene Holt,Ada,Okafor
        Pat,Page,Irene Holt,Max,Page""",
    "two header rows": """\
        Parent,,Pupil,
        First name,Last name,First name,Last name
        Grace,Okafor,Ada,Okafor
        Pat,Page,Max,Page""",
    "a form": """\
        Timestamp,Your name,What is your child's name?,Allergies
        3/9/2026,Grace Okafor,Ada Okafor,Nuts
        4/9/2026,Pat Page,Max Page,None""",
    "pages": """\
        No.,Name,Age
        1,Ada Okafor,7
        Page 1 of 2,,
        No.,Name,Age
        2,Max Page,6
        3,Mrs Irene Holt,

        ,Elm Road,""",
    "no header": """\
        1,Ada Okafor,F,Oak,student
        2,Irene Holt,F,Oak,teacher
        3,Max Page,M,Oak,student""",
    "an unknown language": """\
        Zenbakia,Ikaslea,Adina
        1,Ada Okafor,7
        2,Max Page,6""",
}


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
