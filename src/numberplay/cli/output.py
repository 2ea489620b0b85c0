"""What a command prints, on any console, and how it gives up."""

import sys
from collections.abc import Iterable, Sequence
from datetime import date


class Failure(Exception):
    """Shown as one line on standard error, with no traceback."""


def say(line: str) -> None:
    """Even where the console cannot spell a name or a folder."""
    encoding = sys.stdout.encoding
    print(line.encode(encoding, "replace").decode(encoding), flush=True)


def day_of(ms: int) -> str:
    return date.fromtimestamp(ms / 1000).isoformat()


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    # Imported here, as it would slow the start of every other command.
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(*headings, box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*row)
    Console(markup=False).print(table)
