"""With the limits as shipped, a school behind one address is refused nothing."""

from tests.web.guarded import TOKEN, coming_from

ELSEWHERE = coming_from("192.0.2.1")


def last_room(guarded, code, token=TOKEN):
    answer = guarded.http.post("/api/last-room", json={"code": code, "token": token})
    assert answer.status_code == 200
    return answer.json()


def test_600_children_each_open_both_games_and_then_a_teacher_makes_a_class(guarded):
    guarded.start()
    for game in ("numerus-practice", "whotz") * 600:
        assert guarded.http.post("/api/rooms", json={"game": game, "token": TOKEN}).is_success
    assert guarded.http.post("/api/classes", json={"title": "Owls", "names": ["Mia"]}).is_success


def test_a_last_room_that_has_expired_spends_no_wrong_code(guarded):
    guarded.start(wrong_codes_per_hour=1)
    code = guarded.open_room(ELSEWHERE).json()["code"]
    assert [last_room(guarded, f"AEI{number}") for number in range(3)] == [None] * 3
    assert guarded.http.get(f"/api/rooms/{code}").status_code == 200


def test_asking_after_a_last_room_tells_a_stranger_nothing(guarded):
    guarded.start()
    code = guarded.open_room().json()["code"]
    assert last_room(guarded, code)["game"] == "whotz"
    assert [last_room(guarded, each, "cd" * 16) for each in (code, "AEIO", "", "\0")] == [None] * 4


def test_a_store_that_is_down_does_not_pass_for_a_room_that_is_gone(guarded):
    guarded.start()
    wish = {"code": guarded.open_room().json()["code"], "token": TOKEN}
    guarded.server.store.close()
    assert guarded.http.post("/api/last-room", json=wish).status_code == 503
