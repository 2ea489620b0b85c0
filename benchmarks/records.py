"""Loading a child who has played every day for three years, beside one who began last week."""

import asyncio
import tempfile
import time
from collections import Counter
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import msgspec

from benchmarks.comparison import Comparison, medians
from numberplay.cli.databases import open_store
from numberplay.engine.bots import Skill
from numberplay.family.children import new_child
from numberplay.family.filing import Logged
from numberplay.family.household import Household
from numberplay.family.views import family_view
from numberplay.learning.choosing import sums_for
from numberplay.live.clock import SystemClock
from numberplay.live.families.stored import Change, Found, change
from numberplay.live.service import Service
from numberplay.records.events import Record, SumAnswered
from numberplay.rooms.changes.homes import Rival, Table
from numberplay.rooms.learner import DAY_MS, after_playing
from numberplay.rooms.players import Creature
from numberplay.rooms.setup import GameId, Setup

ANSWERS_A_DAY = 60
ROOMS_A_DAY = 3
ROOMS_KEPT_DAYS = 40


def _a_days_play(day: int, random: Random, found: Found) -> Change:
    child = found.household.find(1) or new_child(found.family, 1, "Ines", Creature.FOX).aged(6)
    log = []
    for nth, asked in enumerate(sums_for(child.knowledge, random, ANSWERS_A_DAY, day=day)):
        right = random.random() < 0.85
        given = asked.answer + (not right)
        event = SumAnswered(0, asked.operator, asked.numbers, None, given, right, 3000)
        record = Record(day * DAY_MS + nth * 10_000, "shop", 1, (1,), event, present=(0,))
        child = after_playing(child, record, 0, day)
        log.append(msgspec.json.encode(Logged(0, record)))
    return Change(Household((child,)), tuple(log), child.logs[0])


async def _play(service: Service, family: str, days: int) -> None:
    random, table = Random(1), Table(Setup(GameId("numerus-practice")), bots=[Rival(Skill.EASY)])
    for day in range(days):
        step = partial(_a_days_play, 20_000 + day, random)
        _, found = await change(service.store, Counter(), family, step)
        for _ in range(ROOMS_A_DAY if days - day <= ROOMS_KEPT_DAYS else 0):
            await service.families.open_table(found, found.household.children, table, "a" * 32)


async def _load_ms(service: Service, family: str) -> float:
    """As the home page and then a deal do. In CPU time, the store's thread included."""
    began = time.process_time()
    household = (await service.families.load(family)).household
    msgspec.json.encode(family_view(household))
    household.child(1).known(0)
    return (time.process_time() - began) * 1000


def measure(quick: bool) -> list[Comparison]:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(open_store(Path(folder) / "records.sqlite3")) as store,
        asyncio.Runner() as runner,
    ):
        service = Service(store, SystemClock())
        runner.run(_play(service, "old", 3 * 365))
        runner.run(_play(service, "new", 7))
        ours, theirs = medians(
            lambda: runner.run(_load_ms(service, "old")),
            lambda: runner.run(_load_ms(service, "new")),
            30 if quick else 300,
        )
    what = "Loading a child after three years of daily play"
    return [Comparison(what, "ms", ours, "after one week", theirs)]
