import pytest

from tests.classroom.school import activity


@pytest.fixture
def nines(server):
    wish = {"name": "Nines", "lowest": 9, "highest": 9, "cards": 2}
    return server.http.post("/api/decks/make", json=wish).json()


def totals_at(school, table):
    return {potion.number for potion in school.room(table).match.state.table.slots if potion}


def test_one_table_plays_the_teachers_deck_until_it_is_given_a_topic(school, server, nines):
    first, _ = school.lesson(3, 3, topic="bonds-to-10")
    own = activity("standard", own_deck="Nines")
    school.teacher.do("ChooseActivity", activity=own, table=1, deck=nines)
    school.teacher.do("ChooseActivity", activity=activity("bonds-to-10"), table=2)
    school.restart()
    school.teacher.do("DealAgain", table=1, deal=school.teacher.view["tables"][0]["deal"])
    server.advance(3)
    assert (totals_at(school, 1), totals_at(school, 2)) == ({9}, {10})
    school.claim(first)
    assert school.get("report").json()["report"]["children"][0]["alone"]["brewed"] == 1
    school.teacher.do("ChooseActivity", activity=activity("bonds-to-10"), table=None)
    assert totals_at(school, 1) == {10}


def test_a_lesson_opens_with_the_teachers_deck_for_every_table(school, nines):
    school.enrol().do("OpenLesson", activity=activity("standard", own_deck="Nines"), deck=nines)
    school.tablet("Amara", "Bruno")
    school.start()
    assert totals_at(school, 1) == {9}


def test_a_deck_that_is_missing_or_cannot_be_played_opens_no_lesson(school, nines):
    def refusal(topic, deck):
        chosen = activity(topic, own_deck="Nines")
        return school.teacher.refusal("OpenLesson", activity=chosen, deck=deck)

    school.enrol()
    assert refusal("standard", None) == refusal("whotz-tens", nines) == "malformed"
    assert refusal("standard", nines | {"potions": []}) == "deck_pile_size"
    assert school.teacher.view["lesson"] is None


def test_a_lesson_plays_the_tables_that_are_ticked_in_either_game(school):
    ticked = activity("times-tables") | {"tables": [13]}
    assert school.enrol().refusal("OpenLesson", activity=ticked) == "bad_setting"
    school.teacher.do("OpenLesson", activity=ticked | {"tables": [7, 11]})
    school.tablet("Amara", "Bruno")
    school.start()
    assert all(total % 7 == 0 or total % 11 == 0 for total in totals_at(school, 1))
    whotz = activity("whotz-times-tables") | {"tables": [6]}
    school.teacher.do("ChooseActivity", activity=whotz, table=None)
    assert school.room(1).setup.whotz.tables == (6,)
