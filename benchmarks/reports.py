"""A class's report over a year of daily lessons, and over ten, from a real SQLite file."""

import asyncio
import tracemalloc
from collections.abc import Iterator
from contextlib import closing
from math import prod
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time, thread_time

import msgspec
from msgspec.structs import replace

from benchmarks.comparison import Comparison, medians
from numberplay.classroom.school_class import Lesson, SchoolClass
from numberplay.classroom.snapshots import lesson_key
from numberplay.classroom.topics import LessonTopic
from numberplay.live.classes.reports import Period, report_on
from numberplay.records.events import (
    Event,
    IngredientCard,
    PotionCard,
    PotionClaimed,
    Record,
    SetScored,
    TotalKeyed,
)
from numberplay.rooms.learner import Learner
from numberplay.rooms.players import Creature
from numberplay.storage.sqlite.store import SqliteStore
from numberplay.storage.store import Saved, Store

CHILDREN = 40
LESSONS_A_YEAR = 190
EVENTS_A_CHILD = 16
"""Twenty minutes at a table of four, a turn every ten seconds, and a claim in every other turn."""
DAY_MS = 86_400_000


def measure(quick: bool) -> list[Comparison]:
    with TemporaryDirectory() as folder, closing(SqliteStore(Path(folder) / "year")) as store:
        # The quick run shrinks the larger size only, so that a year is always a year.
        years = 2 if quick else 10
        long = asyncio.run(_taught(store, LESSONS_A_YEAR * years))
        year = replace(long, lessons=long.lessons[:LESSONS_A_YEAR])
        runs = 1 if quick else 3
        ours, reading = medians(lambda: _cpu_ms(store, year), lambda: _read_ms(store, year), runs)
        longer, shorter = medians(lambda: _cpu_ms(store, long), lambda: _cpu_ms(store, year), runs)
        stall = asyncio.run(_longest_stall_ms(store, year))
        peaks = _peak_mb(store, long), _peak_mb(store, year)
    what = f"Report on {CHILDREN} children"
    return [
        Comparison(f"{what}, a year", "ms", ours, "only reading and parsing its events", reading),
        Comparison(f"{what}, {years} years: a year's share", "ms", longer / years, "one", shorter),
        Comparison(f"{what}, {years} years: peak memory", "MB", peaks[0], "one year", peaks[1]),
        Comparison(f"{what}, a year: longest wait for a room", "ms", stall, "the report", ours),
    ]


async def _report(store: Store, school_class: SchoolClass) -> None:
    msgspec.json.encode(await report_on(store, school_class, Period()))


def _cpu_ms(store: Store, school_class: SchoolClass) -> float:
    started = process_time()
    asyncio.run(_report(store, school_class))
    return (process_time() - started) * 1000


def _read_ms(store: Store, school_class: SchoolClass) -> float:
    async def read() -> None:
        for lesson in school_class.lessons:
            for event in await store.events(lesson_key(school_class.code, lesson.number)):
                msgspec.json.decode(event)

    started = process_time()
    asyncio.run(read())
    return (process_time() - started) * 1000


def _peak_mb(store: Store, school_class: SchoolClass) -> float:
    tracemalloc.start()
    asyncio.run(_report(store, school_class))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


async def _longest_stall_ms(store: Store, school_class: SchoolClass) -> float:
    """The most CPU time that the event loop spent without giving another task a turn."""
    reporting, longest = asyncio.create_task(_report(store, school_class)), 0.0
    while not reporting.done():
        started = thread_time()
        await asyncio.sleep(0)
        longest = max(longest, thread_time() - started)
    await reporting
    return longest * 1000


async def _taught(store: Store, lessons: int) -> SchoolClass:
    children = tuple(Learner(n, f"Child {n}", next(iter(Creature))) for n in range(1, CHILDREN + 1))
    taught = tuple(Lesson(n, n * DAY_MS, LessonTopic("standard")) for n in range(1, lessons + 1))
    for lesson in taught:
        events = [msgspec.json.encode(record) for record in _records(lesson)]
        await store.save(
            "table", Saved(lesson.number, b"{}"), events, lesson_key("C", lesson.number)
        )
    return SchoolClass("C", "", "", "", 0, children=children, lessons=taught)


def _records(lesson: Lesson) -> Iterator[Record]:
    """Every third lesson is Whotz. One answer in five is wrong."""
    random, whotz = Random(lesson.number), lesson.number % 3 == 0
    for _ in range(EVENTS_A_CHILD // 2 if whotz else EVENTS_A_CHILD):
        for child in range(CHILDREN):
            seat = child % 4
            lineup = tuple(range(child - seat + 1, child - seat + 5))
            game = "whotz" if whotz else "numerus-practice"
            for event in (_described if whotz else _claimed)(random, seat, random.random() < 0.8):
                yield Record(lesson.started_ms, game, 1, lineup, event)


def _claimed(random: Random, seat: int, right: bool) -> list[Event]:
    values = random.choices(range(1, 11), k=random.choice((2, 2, 3)))
    potion = PotionCard(sum(values) + (not right), len(values), "green", 1)
    cards = tuple(IngredientCard(value, "blue") for value in values)
    return [PotionClaimed(seat, "standard", potion, cards, None if right else "total", 5000, False)]


def _described(random: Random, seat: int, right: bool) -> list[Event]:
    tiles = tuple(random.choices(range(1, 13), k=2))
    return [
        TotalKeyed(seat, tiles, "multiply", prod(tiles) + (not right), right, 3000),
        SetScored(seat, tiles, "multiply", "guessed", None, (seat + 2) % 4, 9000, False),
    ]
