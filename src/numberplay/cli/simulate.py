"""`numberplay simulate`."""

import secrets
import sys
from collections.abc import Iterable
from typing import Annotated

import typer

from numberplay.cli.decks import DECK_HELP
from numberplay.cli.failure import Failure
from numberplay.cli.simulate_numerus import simulate_numerus
from numberplay.cli.simulate_whotz import simulate_whotz
from numberplay.engine.bots import Skill
from numberplay.games.numerus import fast, practice
from numberplay.games.numerus.bots.simulation import Entrant
from numberplay.games.numerus.brewing import Level
from numberplay.games.numerus.entry import FAST, PRACTICE
from numberplay.games.numerus.rules import NumerusRules
from numberplay.games.whotz.entry import WHOTZ

RULES: dict[str, NumerusRules[object]] = {PRACTICE.id: practice, FAST.id: fast}
GAME_HELP = f"{', '.join(RULES)} or {WHOTZ.id}"
PLAYER_HELP = "easy, medium or hard, optionally with :simplified, :standard or :colour"


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)],
    players: Annotated[str, typer.Option(metavar="P,P,...", help=f"Each is {PLAYER_HELP}.")],
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many to play.")] = 100,
    seed: Annotated[
        str | None, typer.Option(metavar="S", help="The same seed plays the same games.")
    ] = None,
    deck: Annotated[str | None, typer.Option(metavar="FILE", help=DECK_HELP)] = None,
    fair: Annotated[bool, typer.Option("--fair", help="Switch fair play on.")] = False,
    json: Annotated[bool, typer.Option("--json", help="Print one JSON line a game.")] = False,
) -> None:
    """Let bots play by the real rules, on a virtual clock."""
    rules = RULES.get(game.lower())
    if rules is None and game.lower() != WHOTZ.id:
        raise Failure(f"Bots can play {GAME_HELP}, but not {game!r}.")
    entrants = _entrants(players)
    seed = str(secrets.randbelow(10**6)) if seed is None else seed
    shows_bar = sys.stderr.isatty() and not (json and sys.stdout.isatty())
    seeds = (f"{seed!a}/{number}" for number in _counted(games, shown=shows_bar))
    title = f"{games} games of {game}, seed {seed}{', with fair play' if fair else ''}"
    if rules is not None:
        simulate_numerus(rules, entrants, seeds, None if json else title, deck=deck, fair=fair)
    elif deck is not None or fair:
        raise Failure("--deck and --fair are for Numerus. Whotz has neither.")
    else:
        simulate_whotz([each.skill for each in entrants], seeds, None if json else title)


def _entrants(players: str) -> list[Entrant]:
    entrants = []
    for player in players.split(","):
        skill, _, level = player.strip().lower().partition(":")
        try:
            entrants.append(Entrant(Skill(skill), Level(level or Level.STANDARD)))
        except ValueError:
            raise Failure(f"A player is {PLAYER_HELP}, but got {player!r}.") from None
    return entrants


def _counted(games: int, *, shown: bool) -> Iterable[int]:
    if not shown:
        return range(games)
    from rich.console import Console
    from rich.progress import Progress

    def with_bar() -> Iterable[int]:
        with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
            yield from bar.track(range(games), description="Playing")

    return with_bar()
