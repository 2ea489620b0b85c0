"""A class's reports, read from its lessons' events without holding up any room."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from numberplay.classroom.refusals import ClassReason
from numberplay.classroom.school_class import SchoolClass
from numberplay.classroom.snapshots import lesson_key
from numberplay.classroom.topics import LESSON_ON
from numberplay.engine.refusals import Reason, Refused
from numberplay.live.classes.batches import in_batches
from numberplay.live.replica import refusing_store_errors
from numberplay.reports.ledger import Counts, Ledger, ReportedLesson
from numberplay.reports.report import ChildReport, ClassReport, child_report, class_report
from numberplay.reports.spreadsheet import CsvStyle, CsvTable, Spreadsheet
from numberplay.storage.store import Store


class Period(Struct, frozen=True):
    """One lesson, or the latest few, or else all."""

    lesson: int | None = None
    latest: Annotated[int, Meta(ge=1)] | None = None


class ReportPage(Struct, frozen=True):
    title: str
    lessons: tuple[ReportedLesson, ...]
    """All of the class's, to choose another period from."""
    report: ClassReport


def read_period(query: Mapping[str, str]) -> Period:
    try:
        return msgspec.convert(dict(query), Period, strict=False)
    except msgspec.ValidationError as error:
        field = "lesson" if "$.lesson" in str(error) else "latest"
        raise Refused(Reason.MALFORMED, field=field) from error


async def report_on(store: Store, school_class: SchoolClass, period: Period) -> ReportPage:
    ledger = _ledger(school_class, period)
    async for _ in _fold_lessons(store, school_class.code, ledger):
        pass
    report = class_report(ledger, [child async for child in _children(ledger)], LESSON_ON)
    return ReportPage(school_class.title, _lessons(school_class), report)


async def spreadsheet_of(
    store: Store, school_class: SchoolClass, period: Period, table: str, style: CsvStyle
) -> bytes:
    try:
        sheet = Spreadsheet(CsvTable(table), style)
    except ValueError as error:
        raise Refused(Reason.MALFORMED, field="table") from error
    ledger = _ledger(school_class, period)
    async for lesson, played in _fold_lessons(store, school_class.code, ledger):
        sheet.add_lesson(lesson, ledger.names, played)
    async for child in _children(ledger):
        sheet.add_child(child)
    return sheet.saved()


def _lessons(school_class: SchoolClass) -> tuple[ReportedLesson, ...]:
    return tuple(ReportedLesson(each.number, each.started_ms) for each in school_class.lessons)


def _ledger(school_class: SchoolClass, period: Period) -> Ledger:
    lessons = _lessons(school_class)
    if period.lesson is not None:
        lessons = tuple(each for each in lessons if each.number == period.lesson)
        if not lessons:
            raise Refused(ClassReason.NO_SUCH_LESSON)
    elif period.latest:
        lessons = lessons[-period.latest :]
    names = {child.id: child.name for child in school_class.children}
    ages = {child.id: child.knowledge.age for child in school_class.children}
    return Ledger(names, lessons, school_class.merged, ages)


async def _fold_lessons(
    store: Store, code: str, ledger: Ledger
) -> AsyncIterator[tuple[ReportedLesson, dict[int, Counts]]]:
    for lesson in ledger.lessons:
        with refusing_store_errors():
            events = await store.events(lesson_key(code, lesson.number))
        async for batch in in_batches(events):
            ledger.add(batch)
        yield lesson, ledger.close()


async def _children(ledger: Ledger) -> AsyncIterator[ChildReport]:
    for child in ledger.names:
        yield child_report(ledger, child, LESSON_ON)
        await asyncio.sleep(0)
