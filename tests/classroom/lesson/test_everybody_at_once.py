from numberplay.arithmetic.fact_sets import FactSet, sets_of
from numberplay.games.shop.tables_check import QUESTIONS, WARM_UPS
from numberplay.live.classes import overview
from numberplay.live.classes.stored import load_class
from tests.classroom.school import NAMES, activity
from tests.classroom.shops import CHECK, SHOP, answer, counter_of


def together(school, screen):
    school.server.advance(2)
    return screen.view["lesson"]["together"]


def test_each_tablet_is_a_table_and_a_child_alone_gets_no_bot(school):
    tablets = school.lesson(1, 2, 3, 6, topic=SHOP)
    assert [len(tablet.match["lineup"]) for tablet in tablets] == [1, 2, 3, 6]
    assert [tablet.table["number"] for tablet in tablets] == [1, 2, 3, 4]


def test_every_customer_counts_the_same_however_hard_the_sum_or_many_the_tries(school):
    young, old = school.lesson(1, 1, topic=SHOP)
    projector = school.screen()
    answer(school, young, 1, age=4)
    answer(school, old, 2, right=False, age=10)
    assert together(school, projector)["served"] == 1
    answer(school, old, 2)
    assert together(school, projector)["served"] == 2
    assert projector.view["lesson"]["goal"] == 20 * len(NAMES)
    school.restart()
    assert together(school, projector)["served"] == 2


def test_the_class_keeps_to_the_ticked_sums_and_a_small_group_to_its_own(school):
    group = {"children": [2], "ticked": ["doubles"]}
    ticked = activity(SHOP) | {"ticked": ["divide-7"]}
    school.enrol().do("OpenLesson", activity=ticked, groups=[group])
    tablet, projector = school.tablet(*NAMES[:2]), school.screen()
    school.start()
    for _ in range(4):
        assert FactSet.DIVIDE_7 in sets_of(answer(school, tablet, 1).sum)
        assert FactSet.DOUBLES in sets_of(answer(school, tablet, 2).sum)
    assert projector.view["lesson"]["activity"]["ticked"] == ["divide-7"]
    assert "doubles" not in "".join(projector.received + tablet.received)


def test_what_a_child_showed_in_one_lesson_is_known_in_the_next_and_sent_to_no_screen(school):
    [tablet] = school.lesson(2, topic=SHOP)
    for _ in range(6):
        answer(school, tablet, 1)
    answers = counter_of(school, tablet, 1).knowledge.answers
    school.teacher.do("EndLesson")
    school.restart()
    school.teacher.do("OpenLesson", activity=activity(SHOP), start=True)
    assert counter_of(school, tablet, 1).knowledge.answers == answers > 0
    assert counter_of(school, tablet, 1).order, "they are not asked their age again"
    assert counter_of(school, tablet, 2).knowledge.answers == 0
    assert "knowledge" not in "".join(school.teacher.received + tablet.received)


def test_an_age_is_told_once_and_only_by_the_childs_own_tablet(school):
    own, other = school.lesson(1, 1, topic=SHOP)
    assert other.refusal("NoteAge", child=1, age=11) == "not_your_seat"
    assert own.refusal("NoteAge", child=1, age=0) == "malformed"
    own.do("NoteAge", child=1, age=4)
    own.do("NoteAge", child=1, age=11)
    school.teacher.do("EndLesson")
    school.teacher.do("OpenLesson", activity=activity(SHOP), start=True)
    counter = counter_of(school, own, 1)
    assert (counter.knowledge.age, counter.order is None) == (4, False)


def test_a_child_who_changes_tablet_takes_what_they_know_along(school):
    first, second = school.lesson(2, 1, topic=SHOP)
    for _ in range(6):
        answer(school, first, 1)
    answers = counter_of(school, first, 1).knowledge.answers
    first.do("TakeOut", child=1)
    second.do("TapName", child=1)
    second.do("TabletReady")
    assert counter_of(school, second, 1).knowledge.answers == answers > 0


def test_no_answer_is_learnt_twice_and_a_merge_keeps_what_was_known(school):
    [tablet] = school.lesson(2, topic=SHOP)
    for minutes in (5, 10, 15):
        answer(school, tablet, 2)
        school.teacher.do("LimitTime", minutes=minutes)
    answers = counter_of(school, tablet, 2).knowledge.answers
    school.teacher.do("MergeChildren", kept=1, other=2)
    _, stored = school.server.run(load_class(school.server.store, school.code))
    assert stored.child(1).knowledge.answers == answers > 0


def test_a_move_is_looked_at_once_and_its_event_read_once(school, monkeypatch):
    tablets = school.lesson(*[1] * 12, topic=SHOP)
    for child, tablet in enumerate(tablets, 1):
        answer(school, tablet, child)
    together(school, school.teacher)
    looks, read = [], []
    glance, read_records = overview.glance, overview.read_records
    monkeypatch.setattr(overview, "glance", lambda *a, **k: looks.append(1) or glance(*a, **k))
    monkeypatch.setattr(
        overview, "read_records", lambda some: read.extend(some) or read_records(some)
    )
    sent = len(school.teacher.received)
    for child, tablet in enumerate(tablets, 1):
        answer(school, tablet, child)
    assert len(looks) == 12
    assert together(school, school.teacher)["served"] == 24
    assert len(read) == 12
    assert sum("Update" in each for each in school.teacher.received[sent:]) == 1


def test_only_the_teacher_is_told_the_marks_in_a_check(school):
    [tablet] = school.lesson(2, topic=CHECK)
    projector = school.screen()
    for question in range(WARM_UPS + QUESTIONS):
        answer(school, tablet, 2, right=question % 5 > 0)
    answer(school, tablet, 1)
    assert together(school, projector)["served"] == 0
    assert projector.view["lesson"]["goal"] is None
    assert school.teacher.view["checks"] == [{"child": 2, "right": 20, "asked": 25}]
    assert '"checks"' not in "".join(projector.received + tablet.received)
