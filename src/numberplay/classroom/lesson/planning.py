"""From a class to what it wants of each table."""

from msgspec.structs import replace

from numberplay.classroom.lesson.state import Activity, CurrentLesson, Stage
from numberplay.classroom.lesson.teams import teams_at
from numberplay.classroom.school_class import SchoolClass
from numberplay.classroom.snapshots import lesson_key, table_code
from numberplay.rooms.learner import Known
from numberplay.rooms.plan import Place, Plan
from numberplay.rooms.room import Room, new_room
from numberplay.rooms.setup import GameId, Setup

ABSENT_WAIT_S = 20
"""Shorter than at home, as a class has twenty minutes."""


def game_of(activity: Activity) -> GameId:
    """A game that can be played with no turns may be asked for so."""
    rule_sets = activity.offer.entry.rule_sets
    suited = (each for each in rule_sets if each.has_turns is not activity.fast)
    return GameId(next(suited, rule_sets[0]).id)


def new_table_room(
    school_class: SchoolClass, lesson: CurrentLesson, table: int, now_ms: int
) -> Room:
    """Its host's token is one that nothing hashes to: only the class commands it."""
    code = table_code(school_class.code, lesson.number, table)
    seed = f"{school_class.seed}/{code}"
    room = new_room(code, seed, Setup(game_of(lesson.activity)), "", now_ms)
    return replace(room, log=lesson_key(school_class.code, lesson.number))


def known_at(school_class: SchoolClass, lesson: CurrentLesson, table: int) -> dict[int, Known]:
    """Each lesson is a day to the model."""
    children = map(school_class.child, lesson.children_at(table))
    return {child.id: child.known(lesson.number - 1) for child in children}


def plan_for(school_class: SchoolClass, lesson: CurrentLesson, table: int) -> Plan:
    """A table that nobody sits at any more gets a plan too, which clears it."""
    activity, tablets = lesson.activity_at(table), lesson.tablets_at(table)
    teams = {child: at for at, team in enumerate(teams_at(lesson, table)) for child in team}
    entry, lessons, topic = activity.offer
    places = []
    for tablet in tablets:
        for child in map(school_class.child, tablet.children):
            if child.id in lesson.joining:
                continue
            own = child.own.changed(entry, team=teams[child.id]) if child.id in teams else child.own
            ticked = [each.ticked for each in lesson.groups if child.id in each.children]
            if ticked and lessons.side_by_side:
                own = own.changed(entry, ticked=ticked[0])
            places.append(Place(child.id, child.name, child.creature, own, tablet.token_hash))
    settings = {**lessons.settings_for(topic, activity.tables)}
    if activity.ticked and lessons.side_by_side:
        settings["ticked"] = activity.ticked
    if activity.pictures:
        settings |= lessons.in_pictures(topic)
    if entry.in_teams:
        settings["teams"] = max(teams.values(), default=0) + 1
    deck = next((each for each in lesson.decks if each.name == activity.own_deck), None)
    own_kits = lessons.own_kits
    enrolled = {child.id for child in school_class.children}
    return Plan(
        school_class.revision,
        Setup(game_of(activity), absent_wait_s=ABSENT_WAIT_S).changed(entry, **settings),
        own_kits.kit_of(deck) if deck and own_kits else lessons.kit_for(topic, activity.tables),
        tuple(places),
        lesson.table(table).deal if tablets or lesson.is_kept(table) else 0,
        playing=lesson.started,
        paused=lesson.eyes_on_me,
        last_round=lesson.stage is Stage.LAST_ROUND,
        deleted=tuple(n for n in range(1, school_class.children_added + 1) if n not in enrolled),
        kept=lesson.is_kept(table),
    )
