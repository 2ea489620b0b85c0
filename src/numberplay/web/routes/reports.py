"""The routes for a class's reports. Only the teacher's key opens them."""

import asyncio
import gzip
from collections.abc import AsyncIterator
from enum import auto
from typing import Annotated

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from numberplay.classroom.school_class import SchoolClass
from numberplay.classroom.snapshots import lesson_key
from numberplay.engine.refusals import Cause, Reason, Refused
from numberplay.live.class_records import refusing_faults
from numberplay.reports.ledger import Counts, Ledger, ReportedLesson
from numberplay.reports.report import ChildReport, ClassReport, child_report, class_report
from numberplay.reports.spreadsheet import CsvStyle, CsvTable, Spreadsheet
from numberplay.storage.store import Store
from numberplay.web.http import body_up_to, takes_gzip
from numberplay.web.keys import HALL
from numberplay.web.limits.settings import LARGEST_MESSAGE
from numberplay.web.messages import read
from numberplay.web.routes.class_access import teachers_class

EVENTS_AT_ONCE = 500
"""A few milliseconds' work, after which other rooms have their turn."""

_style = msgspec.json.Decoder(CsvStyle)


class ReportReason(Cause):
    NO_SUCH_LESSON = auto()


class Period(Struct, frozen=True):
    """One lesson, or the latest few, or else all."""

    lesson: int | None = None
    latest: Annotated[int, Meta(ge=1)] | None = None


class ReportPage(Struct, frozen=True):
    title: str
    lessons: tuple[ReportedLesson, ...]
    """All of the class's, to choose another period from."""
    report: ClassReport


async def report_on(store: Store, school_class: SchoolClass, period: Period) -> ClassReport:
    ledger = _ledger(school_class, period)
    async for _ in _fold_lessons(store, school_class.code, ledger):
        pass
    return class_report(ledger, [child async for child in _children(ledger)])


async def report(request: web.Request) -> web.Response:
    school_class = await teachers_class(request)
    found = await report_on(request.app[HALL].store, school_class, _period(request))
    body = msgspec.json.encode(ReportPage(school_class.title, _lessons(school_class), found))
    headers = {"Cache-Control": "no-store"}
    # A year's facts are megabytes of much the same words.
    if takes_gzip(request):
        body, headers["Content-Encoding"] = await asyncio.to_thread(gzip.compress, body, 1), "gzip"
    return web.Response(body=body, headers=headers, content_type="application/json")


async def spreadsheet(request: web.Request) -> web.Response:
    school_class = await teachers_class(request)
    try:
        table = CsvTable(request.match_info["table"])
    except ValueError as error:
        raise Refused(Reason.MALFORMED, field="table") from error
    style = read(_style, await body_up_to(request, LARGEST_MESSAGE) or b"{}")
    ledger, sheet = _ledger(school_class, _period(request)), Spreadsheet(table, style)
    store = request.app[HALL].store
    async for lesson, played in _fold_lessons(store, school_class.code, ledger):
        sheet.add_lesson(lesson, ledger.names, played)
    async for child in _children(ledger):
        sheet.add_child(child)
    disposition = f'attachment; filename="{school_class.code}-{table}.csv"'
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return web.Response(
        body=sheet.saved(), headers=headers, content_type="text/csv", charset="utf-8"
    )


def _period(request: web.Request) -> Period:
    try:
        return msgspec.convert(dict(request.query), Period, strict=False)
    except msgspec.ValidationError as error:
        field = "lesson" if "$.lesson" in str(error) else "latest"
        raise Refused(Reason.MALFORMED, field=field) from error


def _lessons(school_class: SchoolClass) -> tuple[ReportedLesson, ...]:
    return tuple(ReportedLesson(each.number, each.started_ms) for each in school_class.lessons)


def _ledger(school_class: SchoolClass, period: Period) -> Ledger:
    lessons = _lessons(school_class)
    if period.lesson is not None:
        lessons = tuple(each for each in lessons if each.number == period.lesson)
        if not lessons:
            raise Refused(ReportReason.NO_SUCH_LESSON)
    elif period.latest:
        lessons = lessons[-period.latest :]
    names = {child.id: child.name for child in school_class.children}
    return Ledger(names, lessons, school_class.merged)


async def _fold_lessons(
    store: Store, code: str, ledger: Ledger
) -> AsyncIterator[tuple[ReportedLesson, dict[int, Counts]]]:
    for lesson in ledger.lessons:
        with refusing_faults():
            events = await store.events(lesson_key(code, lesson.number))
        for at in range(0, len(events), EVENTS_AT_ONCE):
            ledger.add(events[at : at + EVENTS_AT_ONCE])
            await asyncio.sleep(0)
        yield lesson, ledger.close()


async def _children(ledger: Ledger) -> AsyncIterator[ChildReport]:
    for child in ledger.names:
        yield child_report(ledger, child)
        await asyncio.sleep(0)


ROUTES = [
    web.get("/api/classes/{code}/report", report),
    web.get("/api/classes/{code}/report/{table}.csv", spreadsheet),
    web.post("/api/classes/{code}/report/{table}.csv", spreadsheet),
]
