import pytest

from tests.classroom.school import activity


def shown(school):
    return [sorted(team) for team in school.teacher.view["tables"][0]["teams"]]


def played(tablet):
    match = tablet.match
    return [sorted(match["lineup"][s] for s in team["seats"]) for team in match["game"]["teams"]]


def deal_again(school):
    school.teacher.do("DealAgain", table=1, deal=school.teacher.view["tables"][0]["deal"])


def test_the_teachers_teams_are_played_and_outlast_a_new_topic(school):
    tablet, _ = school.lesson(2, 2, topic="whotz-tens", start=False)
    assert shown(school) == [[1, 2], [3, 4]]
    school.teacher.do("ChooseTeams", table=1, teams=[[1, 3], [2, 4]])
    school.start()
    assert shown(school) == played(tablet) == [[1, 3], [2, 4]]
    school.teacher.do("ChooseTeams", table=1, teams=[[1, 4], [2, 3]])
    assert played(tablet) == [[1, 4], [2, 3]]
    school.teacher.do("ChooseActivity", activity=activity("whotz-doubles"), table=None)
    assert played(tablet) == [[1, 4], [2, 3]]


def test_a_latecomer_joins_the_smaller_team_and_a_team_of_one_is_made_up(school):
    tablet, _ = school.lesson(3, 2, topic="whotz-tens")
    school.teacher.do("ChooseTeams", table=1, teams=[[1, 4, 5], [2, 3]])
    tablet.do("TapName", child=6)
    deal_again(school)
    assert played(tablet) == [[1, 4, 5], [2, 3, 6]]
    for child in (3, 6):
        school.teacher.do("TakeOut", child=child)
    deal_again(school)
    assert played(tablet) == [[1, 2], [4, 5]]


@pytest.mark.parametrize(
    ("topic", "teams", "reason"),
    [
        ("whotz-tens", [[1, 2, 3], [4]], "team_too_small"),
        ("whotz-tens", [[1, 2, 3], [4, 99]], "team_too_small"),
        ("whotz-tens", [[1, 2], [2, 3, 4]], "malformed"),
        ("whotz-tens", [], "malformed"),
        ("standard", [[1, 2], [3, 4]], "malformed"),
    ],
)
def test_teams_that_cannot_play_are_refused(school, topic, teams, reason):
    school.lesson(4, topic=topic)
    assert school.teacher.refusal("ChooseTeams", table=1, teams=teams) == reason
