"""Any order of taps, orders, moves and time, with plans that arrive late, twice or never."""

from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from numberplay.classroom import children, commands
from numberplay.classroom.lesson.glance import glance
from numberplay.classroom.lesson.planning import new_table_room, plan_for
from numberplay.classroom.lesson.state import Activity, Stage
from numberplay.classroom.school_class import SchoolClass
from numberplay.classroom.snapshots import decode_class, encode_class
from numberplay.classroom.step import step
from numberplay.classroom.topics import LessonTopic
from numberplay.engine.inputs import Act
from numberplay.engine.refusals import Refused
from numberplay.games.numerus.brewing import Level
from numberplay.games.numerus.settings import NumerusPlayer
from numberplay.rooms import step as rooms
from numberplay.rooms.commands import Arrive, Drop, Follow, Play, Sent
from numberplay.rooms.players import Creature, PlayerSetup
from numberplay.rooms.snapshots import decode_room, encode_room
from tests.classroom.school import NAMES
from tests.games.random_play import RULES
from tests.rooms.gathering import view

pytestmark = pytest.mark.slow

CHILDREN = 16


def any_activity(random):
    return Activity(random.choice([*LessonTopic]), random.random() < 0.3)


def any_command(school_class, random):
    lesson, pupils = school_class.latest_lesson, commands.Pupils(f"tablet {random.randrange(8)}")
    child, table = random.randint(1, CHILDREN), random.randint(1, 5)
    if random.random() < 0.55:
        taps = [commands.TapName(child)] * 4
        return pupils, random.choice([*taps, commands.TakeOut(child), commands.TabletReady()])
    deal = next((each.deal for each in lesson.tables if each.number == table), 0)
    seated = lesson.children_at(table)
    own = PlayerSetup(numerus=NumerusPlayer(random.choice([*Level])))
    return commands.Teacher("key"), random.choice(
        [
            *[commands.MoveChild(child, random.choice([table, None]), random.random() < 0.3)] * 4,
            commands.ChooseTeams(table, (tuple(seated[::2]), tuple(seated[1::2]))),
            commands.ChooseActivity(any_activity(random), random.choice([table, table, None])),
            commands.DealAgain(table, deal),
            commands.EditChild(child, NAMES[child - 1], Creature.OWL, own, False),
            commands.EyesOnMe(random.random() < 0.3),
            commands.LimitTime(random.choice([1, None])),
            commands.StartAll(),
            commands.TakeOut(child),
            commands.RemoveDevice(child) if random.random() < 0.3 else commands.AllowDevices(),
            commands.DeleteChild(child) if random.random() < 0.3 else commands.EyesOnMe(False),
        ]
    )


def play_a_move(room, random, number):
    match = room.playing
    move = match and RULES[room.setup.game].sensible(match.state, match.clock_ms, random)
    if isinstance(move, Act) and (player := room.player(match.lineup[move.seat])).device:
        return Sent(
            player.device, "tab", number, Play(room.matches_started, player.id, move.action)
        )
    return Drop(random.choice(room.devices).id)


def check_seating(school_class):
    lesson = school_class.latest_lesson
    seated = [child for tablet in lesson.tablets for child in tablet.children]
    assert len(seated) == len(set(seated))
    assert set(seated) <= {child.id for child in school_class.children}
    numbers = {tablet.table for tablet in lesson.tablets}
    kept = {absence.table for absence in lesson.absences}
    assert numbers - {None} | kept == {table.number for table in lesson.tables}
    assert set(lesson.joining) <= set(seated)
    assert lesson.started or None not in numbers
    for table in lesson.tables:
        assert table.number <= lesson.tables_used
        assert (
            len(lesson.children_at(table.number))
            <= lesson.activity_at(table.number).table_size.most
        )


def check_table(school_class, number, room):
    lesson = school_class.latest_lesson
    here = {player.id for player in room.players if player.device}
    assert here == set(lesson.children_at(number)) - set(lesson.joining)
    gone = set(NAMES[:CHILDREN]) - {child.name for child in school_class.children}
    assert not [name for name in gone if name.encode() in encode_room(room)]
    if here:
        seen = glance(lesson, lesson.table(number), view(room, None), idle=False, struggling=())
        assert seen.cannot_start is None
        assert room.match or lesson.stage is not Stage.PLAYING
    assert not room.playing or room.playing.paused == lesson.eyes_on_me


@pytest.mark.parametrize("seed", range(30))
def test_tables_end_up_as_their_class_wants(seed):
    random, now = Random(seed), 0
    school_class = children.add(SchoolClass("BCDGH3", "", "key", str(seed), now), NAMES[:CHILDREN])
    opening = commands.OpenLesson(any_activity(random))
    school_class = step(school_class, commands.Asked(commands.Teacher("key"), "a", 1, opening), now)
    tables, sent = {}, []

    def tell(number, happening):
        tables[number] = decode_room(encode_room(rooms.step(tables[number], happening, now)[0]))

    for count in range(2, 130):
        now += random.choice([200, 3000, 3000, 7000])
        by, command = any_command(school_class, random)
        with suppress(Refused):
            school_class = step(school_class, commands.Asked(by, "a", count, command), now)
        school_class = decode_class(encode_class(school_class))
        check_seating(school_class)
        lesson = school_class.latest_lesson
        for number in range(1, lesson.tables_used + 1):
            tables.setdefault(number, new_table_room(school_class, lesson, number, now))
            sent.append((number, plan := plan_for(school_class, lesson, number)))
            if random.random() < 0.2:
                continue
            tell(number, Follow(plan))
            for place in plan.places:
                tell(number, Arrive(place.token_hash))
            check_table(school_class, number, tables[number])
            followed = tables[number]
            tell(number, Follow(random.choice([old for at, old in sent if at == number])))
            assert tables[number] == replace(followed, stepped_ms=now)
            with suppress(Refused):
                tell(number, play_a_move(tables[number], random, count))
