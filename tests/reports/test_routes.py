import asyncio
import csv
import io

import pytest

from numberplay.live.classes.batches import EVENTS_AT_ONCE
from numberplay.live.requests.classes import KEY_HEADER
from numberplay.reports.ledger import Ledger
from numberplay.storage.store import StoreError
from tests.reports.lessons import CODE, KEY, LEO, MIA, claim, keyed, miss, store_class

PATH = f"/api/classes/{CODE}/report"
TEACHER = {KEY_HEADER: KEY}
LESSONS = (
    [miss(MIA, 8, 7), miss(MIA, 7, 8), claim(LEO, 4, 3, helped=True)],
    [keyed(MIA, 5, 3)] * 3,
    [claim(MIA, 2, 1, takes=3)],
)


def table(server, name, query="", **style):
    answer = server.http.post(f"{PATH}/{name}.csv{query}", headers=TEACHER, json=style)
    assert answer.content.startswith(b"\xef\xbb\xbf")
    text = io.StringIO(answer.content.decode("utf-8-sig"), newline="")
    return list(csv.DictReader(text, delimiter=style.get("separator", ",")))


@pytest.mark.parametrize(
    ("query", "numbers", "right"),
    [("", [1, 2, 3], 4), ("lesson=2", [2], 3), ("latest=1", [3], 1), ("latest=9", [1, 2, 3], 4)],
)
def test_a_report_covers_the_lessons_asked_for(server, query, numbers, right):
    store_class(server, *LESSONS)
    answer = server.http.get(f"{PATH}?{query}", headers=TEACHER)
    page = answer.json()
    assert [span["first"]["number"] for span in page["report"]["spans"]] == numbers
    assert sum(bar["right"] for bar in page["report"]["trend"]) == right
    assert (page["title"], len(page["lessons"])) == ("Year 2", 3)
    assert answer.headers["cache-control"] == "no-store"


@pytest.mark.parametrize(("accepted", "sent"), [("br, gzip", "gzip"), ("gzip;q=0", None)])
def test_a_report_is_compressed_only_for_those_who_take_it(server, accepted, sent):
    store_class(server)
    answer = server.http.get(PATH, headers={**TEACHER, "Accept-Encoding": accepted})
    assert answer.headers.get("content-encoding") == sent


def test_a_class_with_no_lessons_has_an_empty_report(server):
    store_class(server)
    headers = {**TEACHER, "Accept-Encoding": "identity"}
    answer = server.http.get(f"{PATH}?latest=1", headers=headers)
    assert "content-encoding" not in answer.headers
    assert answer.json()["report"]["spans"] == []
    assert table(server, "lessons") == []


@pytest.mark.parametrize("ending", ["", "/children.csv", "/lessons.csv", "/facts.csv"])
def test_only_the_teachers_key_in_its_header_opens_a_report(server, ending):
    store_class(server, *LESSONS)
    for headers in ({}, {KEY_HEADER: CODE}, {KEY_HEADER: "a" * 32}, {KEY_HEADER: KEY[:-1] + "7"}):
        answer = server.http.get(f"{PATH}{ending}?key={KEY}", headers=headers)
        assert answer.is_client_error
        assert answer.json() == {"reason": "wrong_key", "details": {}}
    assert "Mia" in server.http.get(PATH + ending, headers=TEACHER).text


@pytest.mark.parametrize(
    ("ending", "reason", "details"),
    [
        ("?lesson=4", "no_such_lesson", {}),
        ("?lesson=first", "malformed", {"field": "lesson"}),
        ("?latest=0", "malformed", {"field": "latest"}),
        ("/marks.csv", "malformed", {"field": "table"}),
    ],
)
def test_a_bad_request_names_its_fault(server, ending, reason, details):
    store_class(server, *LESSONS)
    answer = server.http.get(PATH + ending, headers=TEACHER)
    assert answer.json() == {"reason": reason, "details": details}


def test_a_failing_store_gives_no_half_report(server, monkeypatch):
    async def fail(_key):
        raise StoreError("The disk is gone.")

    store_class(server, *LESSONS)
    monkeypatch.setattr(server.store, "events", fail)
    assert server.http.get(PATH, headers=TEACHER).status_code == 503


def test_other_work_gets_a_turn_within_one_long_lesson(server, monkeypatch):
    happened, add = [], Ledger.add

    def noting(ledger, stored):
        happened.append(len(stored))
        asyncio.get_running_loop().call_soon(happened.append, "another room")
        add(ledger, stored)

    store_class(server, [claim(MIA, 4, 3)] * (EVENTS_AT_ONCE + 1))
    monkeypatch.setattr(Ledger, "add", noting)
    report = server.http.get(PATH, headers=TEACHER).json()["report"]
    assert happened == [EVENTS_AT_ONCE, "another room", 1, "another room"]
    assert report["alone"]["brewed"] == EVENTS_AT_ONCE + 1


def test_the_three_tables_hold_what_was_played(server):
    store_class(server, *LESSONS)
    mia, leo, ava = table(server, "children")
    assert (mia["sums"], mia["right_sums"], mia["wrong_total"], mia["wrong_count"]) == tuple("6421")
    assert (mia["shaky"], mia["secure"]) == ("8 + 7", "5 × 3")
    assert (leo["sums"], leo["helped_moves"], ava["step"]) == ("0", "1", "no_moves")
    assert [(row["name"], row["date"], row["sums"]) for row in table(server, "lessons")] == [
        ("Mia", "2026-09-07", "2"),
        ("Leo", "2026-09-07", "0"),
        ("Mia", "2026-09-08", "3"),
        ("Mia", "2026-09-09", "1"),
    ]
    assert [list(row.values()) for row in table(server, "facts", "?lesson=1")] == [
        ["Mia", "8 + 7", "15", "sums_to_20", "shaky", "2", "0", "shaky", ""]
    ]


def test_a_spreadsheet_is_in_the_teachers_words_separator_and_day(server):
    store_class(server, *LESSONS)
    words = {"column.name": "Имя", "column.grasp": "=Вывод", "grasp.shaky": "Нетвёрдо"}
    [row] = table(server, "facts", "?lesson=1", words=words, separator=";")
    assert (row["Имя"], row["'=Вывод"], row["fact"]) == ("Mia", "Нетвёрдо", "8 + 7")
    assert table(server, "lessons", utc_offset_min=-600)[0]["date"] == "2026-09-06"


@pytest.mark.parametrize("name", ["children", "lessons", "facts"])
def test_names_stay_whole_and_never_become_formulas(server, name):
    risky = ["=1+1", "+Mia", "-Leo", "@Ava", "\t=1", "\rSam", " =1", "＝1+1"]
    plain = ["Алёна", "محمد", "李明", 'Mia "M", Jones', "a;=1+1", "O'Neill", "Mary-Jo"]
    names = dict(enumerate(risky + plain, 1))
    store_class(server, [claim(child, 4, 3) for child in names], names=names)
    assert [row["name"] for row in table(server, name)] == [f"'{each}" for each in risky] + plain
