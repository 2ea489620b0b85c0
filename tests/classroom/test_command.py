"""`numberplay class`, beside a running server."""

import json

from numberplay.classroom.snapshots import class_key
from numberplay.storage.store import Saved
from tests.support.command import failure, run


def test_the_owner_lists_classes_without_names(school, server):
    school.lesson(3)
    server.run(server.store.save(class_key("BCDGH3"), Saved(1, b'{"format": 99}'), []))
    printed = run("class", "list", "--database", server.database).stdout
    assert [word in printed for word in (school.code, "Owls", "Amara")] == [True, True, False]
    lines = run("class", "list", "--json", "--database", server.database).stdout.splitlines()
    rows = {row["code"]: (row["children"], row["lessons"]) for row in map(json.loads, lines)}
    assert rows == {school.code: (30, 1), "BCDGH3": (None, None)}
    assert "newer" in failure("class", "new-key", "BCDGH3", "--database", server.database)


def test_a_new_key_opens_the_class_and_the_old_one_no_longer_does(school, server):
    [tablet] = school.lesson(3)
    key = run("class", "new-key", school.code.lower(), "--database", server.database).stdout.strip()
    school.teacher.post("EndLesson")
    while not (refusal := school.teacher.receive().get("refusal")):
        pass
    assert refusal["reason"] == "wrong_key"
    assert school.get("report").status_code == 403
    assert school.adopt(school.code, key).view["lesson"]["stage"] == "playing"
    assert school.claim(tablet) == 1


def test_the_owner_deletes_a_class_only_with_yes(school, server):
    school.enrol()
    line = ["class", "delete", school.code, "--database", server.database]
    assert "--yes" in failure(*line)
    assert school.get("report").status_code == 200
    assert run(*line, "--yes").returncode == 0
    assert school.get("report").status_code == 404
    assert "no class with that code" in failure(*line)


def test_a_missing_database_is_named_and_not_made(tmp_path):
    assert "no database at" in failure("class", "list", "--database", tmp_path / "none.sqlite3")
    assert list(tmp_path.iterdir()) == []


def test_a_path_that_cannot_be_looked_at_gives_one_line(tmp_path):
    assert "x" * 300 in failure("class", "list", "--database", tmp_path / ("x" * 300))
