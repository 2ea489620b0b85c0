"""A list for a class that has children already, and a child who is in the class twice."""

import pytest
from msgspec.json import decode

from numberplay.classroom.snapshots import class_key, lesson_key
from numberplay.live.requests.classes import KEY_HEADER

FIRST_LIST = "Mia Lund\nRobert Vale\nFemi Adeyemi\nGus Orrock"


def preview(school, text):
    path, headers = f"/api/classes/{school.code}/roster", {KEY_HEADER: school.key}
    return school.server.http.post(path, content=text, headers=headers).json()


def enrol(school, text=FIRST_LIST):
    entries = school.server.http.post("/api/rosters/read", content=text).json()["entries"]
    wish = {
        "title": "",
        "names": [e["name"] for e in entries],
        "marks": [e["mark"] for e in entries],
    }
    school.adopt(**school.server.http.post("/api/classes", json=wish).json())


def verdicts(school, text):
    """For each name: the child's id, the ids to ask about, or the name that a newcomer gets."""
    entries = preview(school, text)["entries"]
    return [each["same_as"] or each["may_be"] or each["name"] for each in entries]


def stored(school):
    return school.server.run(school.server.store.load(class_key(school.code))).snapshot


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mia Kim", ["Mia K"]),
        ("LUND Mía", [1]),
        ("Mia", [[1]]),
        ("Mia L", [[1]]),
        ("Mia Kim\nMia Lund\nRobert Vale\nTariq Haddad", ["Mia K", 1, 2, "Tariq"]),
        ("Mia Kim\nRobert Vale\nFemi Adeyemi\nGus Orrock", ["Mia K", 2, 3, 4]),
        ("Gus\nFemi\nMia\nRobert", [4, 3, 1, 2]),
        ("Name,Preferred name\nRobert Vale,Bob", [2]),
    ],
)
def test_a_list_says_who_is_new_who_is_known_and_who_needs_a_question(school, text, expected):
    enrol(school)
    assert verdicts(school, text) == expected


def test_a_class_that_kept_no_surnames_asks_once(school):
    school.enrol(["Mia", "Leo B", "Leo C", "Femi"])
    assert verdicts(school, "Mia Kim") == [[1]]
    newer = "Mia Kim\nMia Lund\nLeo Cruz\nLeo Berg\nFemi Adeyemi"
    assert verdicts(school, newer) == [[1], [1], 3, 2, 4]
    kim, lund, *_ = preview(school, newer)["entries"]
    known = [{"child": 1, "mark": lund["mark"]}]
    school.teacher.do("AddChildren", names=[kim["name"]], marks=[kim["mark"]], known=known)
    assert verdicts(school, newer) == [5, 1, 3, 2, 4]
    assert verdicts(school, "Mia Kowal") == ["Mia Ko"]


@pytest.mark.parametrize("from_a_list", [True, False])
def test_a_renamed_child_does_not_return_under_the_old_name(school, from_a_list):
    enrol(school) if from_a_list else school.enrol(["Mia", "Robert", "Femi", "Gus"])
    assert school.edit("Robert", name="Bobby") is None
    school.restart()
    assert verdicts(school, FIRST_LIST) == [1, 2, 3, 4]
    assert b"Robert" not in stored(school)


def test_a_child_who_was_put_back_before_is_known_among_the_rows_left_out(school):
    enrol(school)
    [row] = preview(school, "Name,Status\nMia Lund,Active\nGus Orrock,Inactive")["left_out"]
    assert (row["text"], row["entry"]["same_as"]) == ("Gus Orrock", 4)


def test_no_surname_is_kept_and_a_deleted_childs_marks_go(school):
    enrol(school)
    assert not [each for each in (b"Lund", b"Vale", b"Adeyemi") if each in stored(school)]
    school.teacher.do("DeleteChild", child=1)
    assert [each["child"] for each in decode(stored(school))["school_class"]["marks"]] == [2, 3, 4]


def test_a_name_that_the_class_has_is_refused_and_not_passed_over(school):
    teacher = school.enrol(["Mia"])
    assert teacher.refusal("AddChildren", names=["Leo", "MIA"]) == "name_in_class"
    assert teacher.refusal("AddChildren", names=["Leo"], marks=["Leo Berg"]) == "malformed"


def test_only_the_teacher_may_compare_a_list_with_the_class(school):
    enrol(school)
    answer = school.server.http.post(f"/api/classes/{school.code}/roster", content="Mia Lund")
    assert answer.json()["reason"] == "wrong_key"


def test_merged_records_are_joined_in_reports_and_no_event_changes(school, server):
    def brewed():
        children = school.get("report").json()["report"]["children"]
        return {each["name"]: each["alone"]["brewed"] for each in children}

    def events():
        return server.run(server.store.events(lesson_key(school.code, 1)))

    [tablet] = school.lesson(3)
    while sum(brewed().values()) < 3:
        school.claim(tablet)
        server.advance(10)
    school.teacher.do("EndLesson")
    before, recorded = brewed(), events()
    assert [before[name] for name in ("Amara", "Bruno", "Chloé")] == [1, 1, 1]
    school.teacher.do("MergeChildren", kept=2, other=1)
    school.teacher.do("MergeChildren", kept=4, other=2)
    school.restart()
    after = brewed()
    assert (after["Dmitri"], after["Chloé"], "Amara" in after, "Bruno" in after) == (2, 1, 0, 0)
    assert events() == recorded
    assert verdicts(school, "Amara Okafor") == [[4]]


def test_a_merge_needs_two_children_and_takes_the_other_out_of_the_lesson(school):
    school.lesson(3)
    assert school.teacher.refusal("MergeChildren", kept=1, other=1) == "malformed"
    assert school.teacher.refusal("MergeChildren", kept=99, other=1) == "no_such_child"
    school.teacher.do("MergeChildren", kept=1, other=2)
    assert school.seating == {1: ["Amara", "Chloé"]}
