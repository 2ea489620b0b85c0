"""What a command prints, on any console, and how it gives up."""

import sys
from collections.abc import Iterable, Sequence
from datetime import date


class Failure(Exception):
    """Shown as one line on standard error, with no traceback."""


def say(line: str) -> None:
    print(_spellable(line), flush=True)


def _spellable(text: str) -> str:
    """A console may lack the letters of a name or a folder."""
    encoding = sys.stdout.encoding
    return text.encode(encoding, "replace").decode(encoding)


def day_of(ms: int) -> str:
    return date.fromtimestamp(ms / 1000).isoformat()


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    # Imported here, as it would slow the start of every other command.
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(*headings, box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*map(_spellable, row))
    Console(markup=False, emoji=False).print(table)
