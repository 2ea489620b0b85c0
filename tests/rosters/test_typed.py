import pytest

from numberplay.rooms.players import checked_name
from tests.rosters.lists import names, read, refusal


@pytest.mark.parametrize(
    "typed",
    [
        "Ada\nMax\nZoë",
        "  ada \r\n\r\nMAX\rzoe\u0308\u200b\n",
        "Ada, Max, Zoë",
        "Ada,Max,Zoë,",
        "Ada, Max and Zoë.",
        "Ada Okafor; Max Page; Zoë Hart",
        "Ada\tMax\tZoë",
        "Ada, Max,\nZoë",
        "Okafor, Ada\nPage, Max\nvan der Hart, Zoë",
        "Okafor, Ada; Page, Max; Hart, Zoë",
        '"Okafor, Ada"\n"Page, Jr., Max"\n"Hart, Zoë"',
        "1. Okafor, Ada\n2. Page, Max\n3. Hart, Zoë",
        "OKAFOR Ada\nPAGE Max\nVAN DER HART Zoë",
        "Ada OKAFOR\nMax PAGE\nZoë HART",
        "1) Ada\n2) Max\n10)Zoë",
        "1\tAda Okafor\n2\tMax Page\n3\tZoë Hart",
        "1. Ada 2. Max 3. Zoë",
        "a. Ada\nb. Max\nc. Zoë",
        "• Ada\n- Max\n* Zoë 🦊",
        "Oak\n\n1. Ada\n2. Max\n3. Zoë",
        "Oak class\nAda\nMax\nZoë",
        "Ada\n\nMax\n\nZoë",
        "My class: Ada, Max and Zoë. Thanks!",
        "AO\nAda Okafor\nMax Page\nZH\nZoë Hart",
        "Group A\tGroup B\nAda\tMax\nZoë",
        "Girls,Boys\nAda Okafor,Max Page\nZoë Hart,",
        "Ada\nMax\nZoë\n3 children",
        "3 Kinder\nAda\nMax\nZoë",
        "Girls\n•\tAda Okafor\nBoys\n•\tMax Page\n•\tZoë Hart (new)\nPupils: 3",
        "User Name,Join time\nAda Okafor,9:00\nMax Page,9:00\nZoë,9:01\nZoë,9:20",
        "Meeting ID,Topic,Start Time,Email,Participants\n81,Maths,9:00,t@example.org,3\n\n"
        "Name,Email,Duration\nAda Okafor,,28\nMax Page,,25\nZoë Hart,,25",
        "name;longName;foreName\nOkaAda;Okafor;Ada\nPagMax;Page;Max\nHarZoe;Hart;Zoë",
        "Child's name,What would your child like to be called?\n"
        "Adaeze Okafor,Ada\nMax Page,\nZoë Hart,",
        "Last Name,First Name\nOkafor,Ada\nPage,Max\nHart,Zoë\nHolt_PreviewUser,Irene",
        "Year 2 Oak\nTeacher: Irene Holt\nNames:\nAda\nMax\nZoë\nTotal 3",
        "Hi,\nHere are the ones for Tuesday\nAda\nMax\nZoë\nThanks, Irene",
        "Table 1: Ada, Max\nTable 2: Zoë",
        "Mrs Holt\nAda Okafor\nMax Page\nZoë Hart\nSue Ray (teacher)",
        "Teachers\nIrene Holt\nStudents\nAda Okafor\nMax Page\nZoë Hart",
        "Name\nOkafor, Ada\nPage, Max\nHart, Zoë",
        "Ada Okafor <ada@example.org>, Max Page <max@example.org>, Zoë Hart <z@example.org>",
        "Ada Okafor 01/05/2019\nMax Page - nut allergy\nZoë Hart (Asthma)",
        "Ada Okafor, 7\nMax Page, 6\nZoë Hart, 7",
        "Adaeze (Ada) Okafor\nMaximilian Page (Max)\nZoë Hart",
        "First name   Surname\nAda          Okafor\nMax          Page\nZoë          Hart",
        "| Name | Age |\n|---|---|\n| Ada | 7 |\n| Max | 6 |\n| Zoë | 7 |",
        '["Ada", "Max", "Zoë"]',
        'Name,Age\n"Ada,7\nMax,6\nZoë,7',
        "sep=;\nName;Age\nAda;7\nMax;6\nZoë;7",
    ],
)
def test_names_in_any_shape(typed):
    assert names(typed) == "Ada, Max, Zoë"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Ada", "Ada"),
        ("User Name,Join time\n王小明,9:00\n李华,9:01", "王小明, 李华"),
        ("Oak\nAda\nMax\nZoë", "Oak, Ada, Max, Zoë"),
        ("Willow\n\nAda Okafor\nMax Page\nZoë Hart", "Willow, Ada, Max, Zoë"),
        ("Narnia\n\nAda\nMax\nZoë", "Narnia, Ada, Max, Zoë"),
        ("Leo\n\nAda\nMax\nZoë", "Leo, Ada, Max, Zoë"),
        ("Tariq\nMia K\nMia L\nLeo B\nLeo C", "Tariq, Mia K, Mia L, Leo B, Leo C"),
        ("Femi\n\nAda\n\nMax\n\nZoë", "Femi, Ada, Max, Zoë"),
        ("Red table: Ada, Max and Zoë\nBlue table: Leo, Femi", "Ada, Max, Zoë, Leo, Femi"),
        ("Ada\tMax\tZoë\nFemi\tLeo\tGus\nMia", "Ada, Max, Zoë, Femi, Leo, Gus, Mia"),
        ("Ada Max Zoë Leo", "Ada, Max, Zoë, Leo"),
        ("Mia Kowal\nMia Kim\nMia Lund", "Mia Ko, Mia Ki, Mia L"),
        ("Mia K\nMia L.\nMia", "Mia K, Mia L, Mia"),
        ("Okafor Ada\nBrook Isla\nWu Lin", "Ada, Isla, Lin"),
        ("Ada Okafor\n김 민준\nChidi George\nLin Wu", "Ada, 민준, Chidi, Lin"),
        ("عبد الله يوسف\nنور علي", "عبد الله, نور"),
        ("Spring 2026\n<b>Ada Okafor</b>\nMax Page joins on Monday", "Ada, Max"),
        ("Okafor\tAda\nBrook\tIsla\nPage\tMax\nWu\tLin", "Ada, Isla, Max, Lin"),
        ("Neve\nAda", "Neve, Ada"),
        ("Név\nKovács Ernő", "Ernő"),
        ("Mia\nMia", "Mia, Mia 2"),
        ("Mia Lund\nMIA LUND", "Mia"),
        ("Mia Lund\nMia Lundy", "Mia Lund, Mia Lundy"),
        ("Mia Jo Lund\nMia Rae Lund", "Mia J, Mia R"),
        ("Sam O'Neill\nSam O'Brien", "Sam O'N, Sam O'B"),
        ("Sofía García López\nSofía Pérez Ruiz", "Sofía G, Sofía P"),
        (
            "Mary Jane\nDeShawn\nAJ\nANNE-MARIE\nİLKAY IŞIK",
            "Mary Jane, DeShawn, AJ, Anne-Marie, İlkay",
        ),
        ("García López, María José\nRuiz, Ana", "María José, Ana"),
        ("Иванова Марина Петровна\nШевчук Пётр Ильич", "Марина, Пётр"),
        ("Иванова Марина\nКим Пётр\nПетров Лев", "Марина, Пётр, Лев"),
        ("Марина Иванова\nПётр Ким\nЛев Петров", "Марина, Пётр, Лев"),
        ("Иванова М.П.\nПетров Л.", "Иванова М.П, Петров Л"),
        ("王小明、李华", "王小明, 李华"),
        ("山田 太郎\n佐藤 花子", "太郎, 花子"),
        ("Nguyễn Văn An\nTrần Thị Mai", "An, Mai"),
        ("نور رحمن\nप्रिया नायर", "نور, प्रिया"),
        (
            "Nick\nChristian\nAda\nNimi\nAdela\nMark\nMay",
            "Nick, Christian, Ada, Nimi, Adela, Mark, May",
        ),
        (
            "Christian Bale\nAmélie Parent\nJulia Child\nPage Turner",
            "Christian, Amélie, Julia, Page",
        ),
    ],
)
def test_what_each_child_is_called(typed, expected):
    assert names(typed) == expected


def test_a_terminals_colours_are_no_part_of_a_name():
    assert names(f"Name,Notes\n\x1b[32mAda\x1b[0m,{'quiet ' * 50}") == "Ada"


def test_long_names_fit_a_room_and_stay_apart():
    read_names = read(
        "Oluwafunmilayo-Anuoluwapo Ade\nOluwafunmilayo-Anuoluwapo Obi\n" + "Ab" * 30
    ).names
    assert read_names == ("Oluwafunmilayo A", "Oluwafunmilayo O", "Ab" * 10)
    assert tuple(map(checked_name, read_names)) == read_names


def test_the_teacher_can_turn_whole_names_round():
    assert read("Wu Lin\nPage Max").surname_first is False
    assert names("Wu Lin\nPage Max", surname_first=True) == "Lin, Max"
    assert read("Wu, Lin\nPage, Max").surname_first is None


@pytest.mark.parametrize(
    "typed",
    [
        "",
        " \n",
        "1\n2\n3",
        "First name,Surname",
        "User Name,User Email,Join time",
        "a@example.org",
        "Username,Password\nada,secret",
        "User Name,Password\naokafor,Secret",
    ],
)
def test_a_list_with_no_names_is_refused(typed):
    assert refusal(typed) == "no_names"
