"""Reports as CSV, in the teacher's words and in the form that their spreadsheet expects."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime, timedelta
from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import astuple

from numberplay.reports.evidence import Grasp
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
    CsvTable.CHILDREN: ("name", "lessons", *_COUNTS, *_ADVICE, *_LAST),
    CsvTable.LESSONS: ("name", "lesson", "date", *_COUNTS, *_LAST),
    CsvTable.FACTS: ("name", "fact", "total", "strand", "grasp", "answers", "right"),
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
        self._row(*(self._word("column", column) for column in COLUMNS[table]))

    def add_lesson(
        self, lesson: ReportedLesson, names: Mapping[int, str], played: Mapping[int, Counts]
    ) -> None:
        if self._table is not CsvTable.LESSONS:
            return
        began = datetime.fromtimestamp(lesson.began_ms / 1000, UTC)
        day = (began + timedelta(minutes=self._style.utc_offset_min)).date().isoformat()
        for child, name in names.items():
            if counts := played.get(child):
                alone, helped = counts.alone, counts.helped
                self._row(name, lesson.number, day, *_numbers(alone, helped), *_last(alone, helped))

    def add_child(self, child: ChildReport) -> None:
        if self._table is CsvTable.CHILDREN:
            self._row(
                child.name,
                child.lessons,
                *_numbers(child.alone, child.helped),
                self._word("step", child.advice.step),
                self._word("strand", child.advice.strand or ""),
                self._word("topic", child.advice.topic or ""),
                _facts(child, Grasp.SHAKY),
                _facts(child, Grasp.SECURE),
                *_last(child.alone, child.helped),
            )
        elif self._table is CsvTable.FACTS:
            for fact in child.facts:
                self._row(
                    child.name,
                    str(fact.sum),
                    fact.sum.total,
                    self._word("strand", fact.sum.strand),
                    self._word("grasp", fact.finding.grasp),
                    fact.finding.answers,
                    fact.finding.right,
                )

    def saved(self) -> bytes:
        """Without the byte order mark, Excel reads the names in its own code page."""
        return self._text.getvalue().encode("utf-8-sig")

    def _word(self, group: str, code: str) -> str:
        return self._style.words.get(f"{group}.{code}", code)

    def _row(self, *cells: str | int) -> None:
        self._writer.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in cells)


def _numbers(alone: Tally, helped: Tally) -> Iterable[int]:
    helped_moves = sum(astuple(helped))
    return (
        alone.sums,
        alone.right_sums,
        *astuple(alone)[: len(_MOVES)],
        helped_moves,
        helped.sums,
        helped.right_sums,
    )


def _last(alone: Tally, helped: Tally) -> Iterable[int]:
    return alone.missed_brews, helped.missed_brews


def _facts(child: ChildReport, grasp: Grasp) -> str:
    return " | ".join(str(fact.sum) for fact in child.facts if fact.finding.grasp is grasp)
