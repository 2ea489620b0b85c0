"""Reports as CSV, in the teacher's words and in the form that their spreadsheet expects."""

import csv
import io
import unicodedata
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict, astuple

from numberplay.arithmetic.shown import OPERATIONS
from numberplay.learning.diagnosis.needs import Need
from numberplay.learning.evidence import Grasp
from numberplay.reports.ledger import Counts, ReportedLesson
from numberplay.reports.moves import KINDS, Tally
from numberplay.reports.report import ChildReport

_FORMULA_STARTS = ("=", "+", "-", "@")
_MOVES = KINDS[: KINDS.index("missed_brews")]
_COUNTS = ("sums", "right_sums", *_MOVES, "helped_moves", "helped_sums", "helped_right_sums")
_ADVICE = ("step", "strand", "topic", "shaky", "secure")
_LAST = ("missed_brews", "helped_missed_brews")
"""New columns go at the end, since people's formulas find a column by its place."""


class CsvTable(StrEnum):
    CHILDREN = auto()
    LESSONS = auto()
    FACTS = auto()


COLUMNS = {
    CsvTable.CHILDREN: ("name", "lessons", *_COUNTS, *_ADVICE, *_LAST, "needs"),
    CsvTable.LESSONS: ("name", "lesson", "date", *_COUNTS, *_LAST),
    CsvTable.FACTS: (
        "name",
        "fact",
        "total",
        "strand",
        "grasp",
        "answers",
        "right",
        "mark",
        "took_ms",
    ),
}


class CsvStyle(Struct, frozen=True, forbid_unknown_fields=True):
    words: dict[str, str] = {}
    """For `column.name`, `strand.tens` and so on. Where one is missing, its code is written."""
    separator: Literal[",", ";"] = ","
    utc_offset_min: Annotated[int, Meta(ge=-1440, le=1440)] = 0


def as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula. An apostrophe keeps it text."""
    plain = unicodedata.normalize("NFKC", cell)
    risky = plain.startswith(("\t", "\r", "\n")) or plain.lstrip().startswith(_FORMULA_STARTS)
    return f"'{cell}" if risky else cell


class Spreadsheet:
    def __init__(self, table: CsvTable, style: CsvStyle) -> None:
        self._table, self._style = table, style
        self._text = io.StringIO()
        # With all text quoted, a name stays whole even where another separator is assumed.
        self._writer = csv.writer(
            self._text, delimiter=style.separator, quoting=csv.QUOTE_NONNUMERIC
        )
        self._row(**{column: self._word("column", column) for column in COLUMNS[table]})

    def add_lesson(
        self, lesson: ReportedLesson, names: Mapping[int, str], played: Mapping[int, Counts]
    ) -> None:
        if self._table is not CsvTable.LESSONS:
            return
        began = datetime.fromtimestamp(lesson.began_ms / 1000, UTC)
        day = (began + timedelta(minutes=self._style.utc_offset_min)).date().isoformat()
        for child, name in names.items():
            if counts := played.get(child):
                numbers = _numbers(counts.alone, counts.helped)
                self._row(name=name, lesson=lesson.number, date=day, **numbers)

    def add_child(self, child: ChildReport) -> None:
        if self._table is CsvTable.CHILDREN:
            self._row(
                name=child.name,
                lessons=child.lessons,
                **_numbers(child.alone, child.helped),
                step=self._word("step", child.advice.step),
                strand=self._word("strand", child.advice.strand or ""),
                topic=self._word("topic", child.advice.topic or ""),
                shaky=_facts(child, Grasp.SHAKY),
                secure=_facts(child, Grasp.SECURE),
                needs=" | ".join(map(self._need, child.needs)),
            )
        elif self._table is CsvTable.FACTS:
            for fact in child.facts:
                self._row(
                    name=child.name,
                    fact=str(fact.sum),
                    total=fact.sum.total,
                    strand=self._word("strand", fact.sum.strand),
                    grasp=self._word("grasp", fact.finding.grasp),
                    answers=fact.finding.answers,
                    right=fact.finding.right,
                    mark=self._word("mark", fact.mark),
                    took_ms=fact.took_ms or "",
                )

    def saved(self) -> bytes:
        """Without the byte order mark, Excel reads the names in its own code page."""
        return self._text.getvalue().encode("utf-8-sig")

    def _need(self, need: Need) -> str:
        if need.pattern:
            return self._word("pattern", need.pattern)
        if need.operator:
            return self._word("operation", OPERATIONS[need.operator])
        return ", ".join([*map(str, need.facts)] or [self._word("set", each) for each in need.sets])

    def _word(self, group: str, code: str) -> str:
        return self._style.words.get(f"{group}.{code}", code)

    def _row(self, **by_column: str | int) -> None:
        cells = (by_column[column] for column in COLUMNS[self._table])
        self._writer.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in cells)


def _numbers(alone: Tally, helped: Tally) -> dict[str, int]:
    return {
        "sums": alone.sums,
        "right_sums": alone.right_sums,
        **asdict(alone),
        "helped_moves": sum(astuple(helped)),
        "helped_sums": helped.sums,
        "helped_right_sums": helped.right_sums,
        "helped_missed_brews": helped.missed_brews,
    }


def _facts(child: ChildReport, grasp: Grasp) -> str:
    return " | ".join(str(fact.sum) for fact in child.facts if fact.finding.grasp is grasp)
