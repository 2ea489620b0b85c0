"""The files that people bring: from bytes to text, and from text to rows of cells."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

_Likeness = TypeVar("_Likeness", bound=tuple[int, ...])
_SAMPLE_LINES = 60
_EXCELS_HINT = re.compile(r'\s*"?sep=.?"?[,;\s]*', re.IGNORECASE)


class Row(NamedTuple):
    line: int
    """The line on which it starts, counting from 1."""
    cells: list[str]


def text_of(file: bytes) -> str | None:
    """None for a picture, a PDF or anything else that is not text."""
    # Imported here, as its models would cost every server some 30 MB.
    import chardet

    encoding = chardet.detect(
        file,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        max_bytes=len(file) + 1,
        prefer_superset=True,
    )["encoding"]
    return file.decode(encoding, "replace") if encoding else None


def lines_of(text: str) -> list[str]:
    """Excel's "sep=;" becomes an empty line, so that the others keep their numbers."""
    lines = re.split(r"\r\n?|\n", text.rstrip().rstrip("\x1a"))
    return ["" if _EXCELS_HINT.fullmatch(line) else line for line in lines]


def rows_of(lines: Sequence[str], separator: str, strict: bool = False) -> Iterator[Row]:
    """With `strict`, a stray quote raises csv.Error."""
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    for cells in reader:
        yield Row(line, cells)
        line = reader.line_num + 1


def cells_of(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def separator_of(
    lines: Sequence[str], candidates: str, likeness: Callable[[Sequence[str], str], _Likeness]
) -> tuple[str, _Likeness]:
    """The one that makes the first lines most like what the file should hold, and how much so.

    The first candidate wins a tie. csv.Sniffer goes by even rows alone, so titles and decimal
    commas mislead it.
    """
    sample = [line for line in lines if line.strip()][:_SAMPLE_LINES]
    return max(((each, likeness(sample, each)) for each in candidates), key=lambda each: each[1])
