"""A class that plays Whotz with no words."""

from tests.classroom.school import activity


def test_a_teacher_chooses_pictures_and_teammates_share_a_tablet(school):
    tablets = school.lesson(2, 2, topic="whotz-sums-to-10")
    assert not tablets[0].match["game"]["in_pictures"]
    chosen = {**activity("whotz-sums-to-10"), "pictures": True}
    school.teacher.do("ChooseActivity", activity=chosen, table=None)
    for tablet in tablets:
        tablet.until(lambda _, tablet=tablet: tablet.match and tablet.match["game"]["in_pictures"])
        settings = tablet.match["game"]["settings"]
        assert (settings["dots"], settings["untimed_cards"], settings["age"]) == (True, 4, 6)


def test_a_child_alone_at_a_table_gets_a_bot_that_talks_in_pictures(school):
    (tablet,) = school.lesson(1, topic="whotz-sums-to-10")
    assert tablet.match["game"]["in_pictures"]
