"""The `numberplay` command."""

import sys

import typer

from numberplay.cli import classes, clues, decks, families, rosters
from numberplay.cli.backup import backup, restore
from numberplay.cli.output import Failure
from numberplay.cli.serve import serve
from numberplay.cli.simulate import simulate
from numberplay.storage.store import StoreError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command()(simulate)
app.command()(backup)
app.command()(restore)
app.add_typer(decks.app, name="deck")
app.add_typer(clues.app, name="clues")
app.add_typer(rosters.app, name="roster")
app.add_typer(classes.app, name="class")
app.add_typer(families.app, name="family")


@app.callback()
def numberplay() -> None:
    """Numerus and Whotz: arithmetic party games for the browser. With no command, serves them."""


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments = ["serve", *arguments]
    try:
        sys.exit(app(arguments, prog_name="numberplay", standalone_mode=False))
    except (Failure, StoreError) as failure:
        _exit_with(str(failure), 1)
    except typer.TyperException as error:
        _exit_with(error.format_message(), 2)


def _exit_with(message: str, status: int) -> None:
    print("numberplay:", " ".join(message.splitlines()), file=sys.stderr)
    sys.exit(status)
