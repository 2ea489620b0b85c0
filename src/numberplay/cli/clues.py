"""`numberplay clues judge` and `numberplay clues guess`: JSON lines in, JSON lines out."""

import io
import sys
from collections.abc import Iterator
from itertools import count
from typing import Annotated, Literal, TypeVar, cast

import msgspec
import typer

from numberplay.arithmetic.operations import Operation
from numberplay.cli.output import Failure, say
from numberplay.engine.bad_json import BAD_JSON
from numberplay.games.whotz.referee import guessing
from numberplay.games.whotz.referee.fouls import judging
from numberplay.games.whotz.referee.reading.reader import LONGEST_READ

LONGEST_LINE = 100_000
MOST_EARLIER = 200

app = typer.Typer(help="Judge and guess Whotz clues.")


class ToGuess(msgspec.Struct, frozen=True):
    clue: str


class ToJudge(ToGuess, frozen=True):
    tiles: tuple[int, ...] = ()
    operation: Operation = Operation.ADD
    earlier: Annotated[tuple[str, ...], msgspec.Meta(max_length=MOST_EARLIER)] = ()
    language: Literal["en", "es", "ru"] = "en"


Row = TypeVar("Row", bound=ToGuess)


@app.command()
def judge() -> None:
    """Read JSON lines {"clue", "tiles", "operation", "earlier"}; write {"foul": name or null}."""
    for row in _rows(ToJudge):
        verdict = judging.judge(row.clue, row.tiles, row.operation, row.earlier, (), row.language)
        _write({"foul": verdict and verdict.foul})


@app.command()
def guess() -> None:
    """Read JSON lines {"clue"}; write {"answer": number or null}."""
    for row in _rows(ToGuess):
        reading = guessing.guess(row.clue)
        _write({"answer": reading and reading.answer})


def _write(answer: dict[str, object]) -> None:
    say(msgspec.json.format(msgspec.json.encode(answer), indent=0).decode())


def _rows(shape: type[Row]) -> Iterator[Row]:
    too_long = []
    for number, line in _lines():
        try:
            row = msgspec.json.decode(line, type=shape)
        except msgspec.ValidationError as error:
            raise Failure(f"line {number}: {error}.") from error
        except BAD_JSON as error:
            raise Failure(f"line {number} is not valid JSON: {error}.") from error
        if len(row.clue) > LONGEST_READ:
            # It gets null, so that the answers after it still line up.
            too_long.append(number)
            row = msgspec.structs.replace(row, clue="")
        yield row
    if too_long:
        raise Failure(f"line {too_long[0]}: a clue has at most {LONGEST_READ} characters.")


def _lines() -> Iterator[tuple[int, str]]:
    """Each line that is not blank, in UTF-8 or, as Windows PowerShell saves it, UTF-16."""
    # Imported here, as it would slow the start of every other command.
    import chardet

    source = cast(io.BufferedReader, sys.stdin.buffer)
    # Lines are answered as they come, so the first bytes have to tell. JSON is always Unicode.
    unicode = ("utf-8", "utf-8-sig", "utf-16")
    found = chardet.detect(source.peek(), include_encodings=unicode, no_match_encoding="utf-8")
    text = io.TextIOWrapper(source, found["encoding"], errors="replace")
    for number in count(1):
        line = text.readline(LONGEST_LINE + 1)
        if not line:
            return
        if len(line) > LONGEST_LINE:
            raise Failure(f"line {number} is over the limit of {LONGEST_LINE:,} characters.")
        if line.strip():
            yield number, line
