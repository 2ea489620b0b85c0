"""Records as the games write them, and a stored class to report on."""

from math import prod

import msgspec
from msgspec.structs import replace

from numberplay.classroom.keys import hash_key
from numberplay.classroom.school_class import Lesson, SchoolClass
from numberplay.classroom.snapshots import class_key, encode_class, lesson_key
from numberplay.classroom.topics import LESSON_ON, LessonTopic
from numberplay.games.cards import Ingredient, IngredientColour, Potion, PotionColour
from numberplay.games.numerus.brewing import Level, flaw_in
from numberplay.records.events import (
    BrewMissed,
    IngredientCard,
    PotionCard,
    PotionClaimed,
    Record,
    SetScored,
    TotalKeyed,
)
from numberplay.reports.ledger import Ledger, ReportedLesson
from numberplay.reports.report import child_report, class_report
from numberplay.rooms.learner import Learner
from numberplay.rooms.players import Creature
from numberplay.storage.store import Saved

MIA, LEO, AVA = 7, 3, 5
NAMES = {MIA: "Mia", LEO: "Leo", AVA: "Ava"}
CODE, KEY = "BCDFG3", "BCDFG3-HJKM-NPQR-STVW-XZ34"
MONDAY_MS, DAY_MS = 1_788_773_400_000, 86_400_000
"""7 September 2026, at 09:30 in UTC."""


def claim(
    child, *values, needs=None, takes=None, mixed=True, helped=False, game="numerus-practice"
):
    """At the colour level, for a green potion. The game's own rules give the verdict."""
    colours = ["blue", *["yellow" if mixed else "red"] * len(values)]
    cards = [IngredientCard(*card) for card in zip(values, colours, strict=False)]
    potion = PotionCard(needs or sum(values), takes or len(values), "green", 2)
    flaw = flaw_in(
        [Ingredient(card.value, IngredientColour(card.colour)) for card in cards],
        Potion(potion.number, potion.cards, PotionColour.GREEN, potion.points),
        Level.COLOUR,
    )
    event = PotionClaimed(1, "colour", potion, tuple(cards), flaw, 4000, helped)
    return Record(0, game, 1, (999, child), event)


def miss(child, *values, **how):
    return claim(child, *values, needs=sum(values) + 1, **how)


def keyed(child, *tiles, answer=None, took_ms=3000, operation="multiply"):
    total = prod(tiles) if operation == "multiply" else sum(tiles)
    event = TotalKeyed(0, tiles, operation, answer or total, answer in (None, total), took_ms)
    return Record(0, "whotz", 1, (child, 999), event)


def scored(describer, by, outcome="guessed", helped=False):
    event = SetScored(0, (3, 4), "multiply", outcome, None, 1, 9000, helped)
    return Record(0, "whotz", 1, (describer, by), event)


def stored(records):
    return [each if isinstance(each, bytes) else msgspec.json.encode(each) for each in records]


def report_of(*lessons, names=NAMES):
    ledger = Ledger(names, [ReportedLesson(n + 1, n * DAY_MS) for n in range(len(lessons))], {})
    for records in lessons:
        ledger.add(stored(records))
        ledger.close()
    children = [child_report(ledger, child, LESSON_ON) for child in names]
    return class_report(ledger, children, LESSON_ON)


def mia_after(*lessons):
    return report_of(*lessons).children[0]


def store_class(server, *lessons, names=NAMES, latest_lesson=None):
    numbers = range(1, len(lessons) + 1)
    school_class = SchoolClass(
        CODE,
        "Year 2",
        hash_key(KEY),
        "seed",
        server.clock.ms,
        children=tuple(Learner(child, name, next(iter(Creature))) for child, name in names.items()),
        children_added=max(names),
        latest_lesson=latest_lesson,
        lessons=tuple(
            Lesson(n, MONDAY_MS + (n - 1) * DAY_MS, LessonTopic.STANDARD) for n in numbers
        ),
    )
    body = encode_class(school_class)
    server.run(server.store.save(class_key(CODE), Saved(1, body), []))
    for n, records in zip(numbers, lessons, strict=True):
        saved = Saved(n + 1, body)
        server.run(server.store.save(class_key(CODE), saved, stored(records), lesson_key(CODE, n)))


def passed(child, *values, helped=False):
    record = claim(child, *values)
    made = record.event
    event = BrewMissed(made.seat, made.level, made.potion, made.ingredients, 4000, helped)
    return replace(record, event=event)
