"""A class with a lesson of each game behind it, and one in mid-game."""

from contextlib import closing
from random import Random

import msgspec

from numberplay.classroom.marks import mark_of
from numberplay.engine.inputs import Act
from numberplay.games.numerus.decks.deck_maker import make_deck
from numberplay.live.classes.stored import load_class
from tests.classroom.school import NAMES, School, activity
from tests.games.random_play import RULES

TOKENS = [f"{n}{n}" * 16 for n in "abcd"]
CHILDREN = [*NAMES[:5], *NAMES[-4:]]
TABLES = ("children", "lessons", "facts")


def play_a_move(school, tablets, lesson, random):
    """At each table. Returns whether any game goes on."""
    going = False
    for tablet in tablets:
        room = school.room(tablet.table["number"], lesson)
        if not (match := room.playing):
            continue
        going = True
        move = RULES[room.setup.game].sensible(match.state, match.clock_ms, random)
        if not isinstance(move, Act) or match.countdown_ms:
            school.server.advance(1.5)
        elif room.player(child := match.lineup[move.seat]).device == tablet.table["room"]["device"]:
            action = msgspec.to_builtins(move.action)
            school.server.advance(random.choice([0, 0.5, 1.5]))
            if tablet.attempt_as(child, action.pop("type"), **action):
                school.server.advance(1)
    return going


def reports_of(school):
    files = {f"{table}.csv": school.get(f"report/{table}.csv").content for table in TABLES}
    return files | {"report.json": school.get("report").content}


def write_class(server):
    """Returns its code and key, and its reports by file name."""
    random, deck = Random(3), msgspec.to_builtins(make_deck("Ours", 6, 12, 2))
    lessons = [
        {"activity": activity("bonds-to-10")},
        {"activity": activity("sums-to-20", fast=True)},
        {"activity": activity("whotz-tables-2-5-10")},
        {"activity": activity("standard", own_deck="Ours"), "deck": deck},
    ]
    with closing(School(server)) as school:
        teacher = school.enrol(CHILDREN)
        school.edit(CHILDREN[0], numerus={"level": "simplified", "hints": True}, read_aloud=True)
        tablets = [school.screen(token=token) for token in TOKENS]
        for number, lesson in enumerate(lessons, 1):
            teacher.do("OpenLesson", **lesson)
            for index, name in enumerate(CHILDREN[:8]):
                tablets[index // 2].do("TapName", child=school.ids[name])
            if last := number == len(lessons):
                teacher.do("MoveChild", child=school.ids[CHILDREN[0]], table=None, with_tablet=True)
                table = tablets[-1].table["number"]
                teacher.do("ChooseActivity", activity=activity("whotz-doubles"), table=table)
                teacher.do("ChooseTeams", table=table, teams=[[5, 7], [6, 8]])
                teacher.do("LimitTime", minutes=60)
                teacher.do("DeleteChild", child=school.ids[CHILDREN[8]])
            school.start()
            for _ in range(12 if last else 70):
                play_a_move(school, tablets, number, random)
            if last:
                teacher.do("AddChildren", names=["Mia"], marks=[mark_of("Mia", "Lund")])
                tablets[1].do("TapName", child=len(CHILDREN) + 1)
                tablets[1].do("TabletReady")
                teacher.do("TakeOut", child=len(CHILDREN) + 1)
            else:
                teacher.do("EndLesson")
                server.advance(86_400)
        return {"code": school.code, "key": school.key}, reports_of(school)


def write_shop_class(server):
    """One that has learnt in the shop, changed its code, and has a tablet still to come."""
    random, group = Random(4), {"children": [1], "ticked": ["doubles"]}
    with closing(School(server)) as school:
        teacher = school.enrol(NAMES[:4], "Wrens")
        teacher.do("OpenStarter", year=2, starter=0, on_tablets=True)
        tablets = [school.tablet(*NAMES[:2]), school.tablet(*NAMES[2:4])]
        school.start()
        for _ in range(40):
            play_a_move(school, tablets, 1, random)
        teacher.do("EndLesson")
        tablets[1].close()
        whotz = activity("whotz-doubles") | {"pictures": True, "ticked": ["doubles"]}
        teacher.do("OpenLesson", activity=whotz, groups=[group])
        server.run(server.service.change_code(server.run(load_class(server.store, school.code))[1]))
