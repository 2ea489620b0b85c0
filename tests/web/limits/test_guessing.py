import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from tests.classroom.school import School
from tests.web.guarded import TOKEN, coming_from, reason, shut_out

SCHOOL, HOME = coming_from("192.0.2.1"), coming_from("192.0.2.2")
WRONG = "AEIO"  # No code has a vowel.


def test_35_devices_behind_one_address_mistype_and_reconnect_and_nobody_is_locked_out(guarded):
    party = guarded.start()
    devices = party.open("whotz", players=35, start=False)
    seats = [device.players for device in devices]
    for child in range(10):
        for attempt in range(5):
            assert guarded.http.get(f"/api/rooms/{WRONG}{child}{attempt}").status_code == 404
        assert guarded.greet(f"{WRONG}{child}") == "unknown_room"
    party.close()
    with ThreadPoolExecutor(35) as together:
        firsts = list(together.map(lambda device: device.connect()["type"], devices))
    assert firsts == ["Update"] * 35
    assert [device.players for device in devices] == seats


def test_a_guesser_who_has_run_out_cannot_tell_a_right_code_from_a_wrong_one(guarded):
    guarded.start(wrong_codes_per_hour=3)
    code = guarded.open_room(HOME).json()["code"]
    assert guarded.http.get(f"/api/rooms/{WRONG}", headers=SCHOOL).status_code == 404
    assert guarded.http.get(f"/api/rooms/{WRONG}/deck", headers=SCHOOL).status_code == 404
    assert guarded.greet(WRONG, headers=SCHOOL) == "unknown_room"
    for guess in (code, WRONG):
        for path in (guess, f"{guess}/deck"):
            response = guarded.http.get(f"/api/rooms/{path}", headers=SCHOOL)
            assert reason(response) == (429, "too_many_wrong_codes")
        for token in (None, "cd" * 16):
            assert guarded.greet(guess, token, SCHOOL) == "too_many_wrong_codes"
    assert guarded.greet(code, headers=coming_from("192.0.2.3")) is None
    guarded.wait(20 * 60)
    assert guarded.greet(code, headers=SCHOOL) is None


def test_one_childs_guessing_keeps_no_classmate_from_the_schools_own_rooms(guarded):
    guarded.start(wrong_codes_per_hour=1)
    opened_here, found, other = (
        guarded.open_room(each).json()["code"] for each in (SCHOOL, HOME, HOME)
    )
    guarded.http.get(f"/api/rooms/{found.lower()}", headers=SCHOOL)
    guarded.greet(WRONG, headers=SCHOOL)
    greetings = [guarded.greet(code, "cd" * 16, SCHOOL) for code in (opened_here, found, other)]
    assert greetings == [None, None, "too_many_wrong_codes"]


def test_a_device_that_has_been_in_a_room_can_always_return(guarded):
    guarded.start(wrong_codes_per_hour=1)
    code = guarded.open_room(HOME).json()["code"]
    guarded.greet(WRONG, headers=SCHOOL)
    assert guarded.greet(code, TOKEN, SCHOOL) is None


def test_wrong_class_codes_count_too_and_the_class_plays_on(guarded):
    guarded.start(wrong_codes_per_hour=2)
    with closing(School(guarded.server)) as school:
        [tablet] = school.lesson(3)
        code, school.code = school.code, WRONG
        assert reason(school.get("report")) == (404, "unknown_class")
        firsts = [school.screen().first["refusal"]["reason"] for _ in range(2)]
        assert firsts == ["unknown_class", "too_many_wrong_codes"]
        school.code = code
        assert school.screen(token=tablet.token).table["number"] == 1
        assert school.tablet().first["type"] == "Update"


def test_guesses_sent_together_get_no_more_answers(guarded):
    guarded.start(wrong_codes_per_hour=5)
    lines = [guarded.socket(f"{WRONG}{number}") for number in range(30)]
    for line in lines:
        line.send(json.dumps({"type": "Hello", "token": None, "tab": "1"}))
    assert [shut_out(line) for line in lines].count("unknown_room") == 5


def test_a_forwarded_address_counts_only_from_the_configured_proxy(guarded):
    guarded.start(wrong_codes_per_hour=1, proxies=())
    statuses = [
        guarded.http.get("/api/rooms/A", headers=each).status_code for each in (SCHOOL, HOME)
    ]
    assert statuses == [404, 429]


def test_a_visitor_cannot_pass_for_another_through_the_proxy(guarded):
    guarded.start(wrong_codes_per_hour=1)
    forged = [coming_from(f"198.51.100.{number}, 192.0.2.1") for number in (1, 2)]
    assert [guarded.http.get("/api/rooms/A", headers=each).status_code for each in forged] == [
        404,
        429,
    ]
