"""`numberplay simulate`."""

import secrets
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated

import msgspec
import typer
from msgspec.structs import replace

from numberplay.cli.decks import DECK_HELP, load_deck
from numberplay.cli.output import Failure, print_table, say
from numberplay.engine.bots import Skill
from numberplay.engine.entry import RuleSet
from numberplay.engine.simulation import Played, Summary, confidence_interval
from numberplay.games.numerus.bots.simulation import Entrant, brews_in, play_numerus
from numberplay.games.numerus.brewing import Level
from numberplay.games.numerus.decks.kit import shipped_deck
from numberplay.games.numerus.entry import FAST, PRACTICE
from numberplay.games.numerus.practice.play import suits_practice
from numberplay.games.numerus.settings import FEWEST_PLAYERS, MOST_PLAYERS
from numberplay.games.numerus.table import Table
from numberplay.games.whotz.bots.simulation import play_whotz, turns_in
from numberplay.games.whotz.entry import WHOTZ
from numberplay.games.whotz.settings import FEWEST_IN_TEAM, Talk, WhotzSettings
from numberplay.games.whotz.state import PlayedSet
from numberplay.rooms.changes import seating

GAMES = {each.id: each for each in (PRACTICE, FAST, WHOTZ)}
WHOTZ_SETTINGS = WhotzSettings(age=12)
GAME_HELP = f"{PRACTICE.id}, {FAST.id} or {WHOTZ.id}"
PLAYER_HELP = "easy, medium or hard, optionally with :simplified, :standard or :colour"


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)],
    players: Annotated[
        str | None,
        typer.Option(metavar="P,P,...", help=f"Each is {PLAYER_HELP}.", show_default="medium bots"),
    ] = None,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many to play.")] = 100,
    seed: Annotated[
        str | None, typer.Option(metavar="S", help="The same seed plays the same games.")
    ] = None,
    deck: Annotated[str | None, typer.Option(metavar="FILE", help=DECK_HELP)] = None,
    fair: Annotated[bool, typer.Option("--fair", help="Switch fair play on.")] = False,
    pictures: Annotated[
        bool, typer.Option("--pictures", help="In Whotz, give clues in pictures.")
    ] = False,
    json: Annotated[bool, typer.Option("--json", help="Print one JSON line a game.")] = False,
) -> None:
    """Let bots play by the real rules, on a virtual clock."""
    if not (rule_set := GAMES.get(game.lower())):
        raise Failure(f"Bots can play {GAME_HELP}, but not {game!r}.")
    fewest = FEWEST_IN_TEAM * WHOTZ_SETTINGS.teams if rule_set is WHOTZ else FEWEST_PLAYERS
    entrants = _entrants(",".join([Skill.MEDIUM] * fewest) if players is None else players)
    seed = str(secrets.randbelow(10**6)) if seed is None else seed
    shows_bar = sys.stderr.isatty() and not (json and sys.stdout.isatty())
    seeds = (f"{seed!a}/{number}" for number in (_with_bar(games) if shows_bar else range(games)))
    if rule_set is WHOTZ:
        if deck is not None or fair:
            raise Failure("--deck and --fair are for Numerus. Whotz has neither.")
        played = _whotz_games(entrants, seeds, Talk.PICTURES if pictures else Talk.ALOUD)
        details, summarise = _whotz_details, _summarise_whotz
    elif pictures:
        raise Failure("--pictures is for Whotz. Numerus has no clues.")
    else:
        played = _numerus_games(rule_set, entrants, seeds, deck, fair=fair)
        details, summarise = _numerus_details, _summarise_numerus
    if json:
        for each in played:
            scores = [side.score for side in each.standings.sides]
            line = {"scores": scores, **details(each), "seconds": each.length_ms / 1000}
            print(msgspec.json.encode(line).decode())
    else:
        title = f"{games} games of {game}, seed {seed}{', with fair play' if fair else ''}"
        summarise(title, played, entrants)


def _entrants(players: str) -> list[Entrant]:
    entrants = []
    for player in players.split(","):
        skill, _, level = player.strip().lower().partition(":")
        try:
            entrants.append(Entrant(Skill(skill), Level(level or Level.STANDARD)))
        except ValueError:
            raise Failure(f"A player is {PLAYER_HELP}, but got {player!r}.") from None
    return entrants


def _with_bar(games: int) -> Iterator[int]:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        yield from bar.track(range(games), description="Playing")


def _win_cells(summary: Summary, side: int) -> tuple[str, str]:
    least, most = confidence_interval(summary.wins[side], summary.games)
    return f"{summary.wins[side] / summary.games:.1%}", f"{least:.1%} to {most:.1%}"


def _shares(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {n / counts.total():.1%}" for name, n in counts.most_common())


def _numerus_games(
    rule_set: RuleSet, entrants: list[Entrant], seeds: Iterable[str], deck: str | None, fair: bool
) -> Iterator[Played]:
    if not FEWEST_PLAYERS <= len(entrants) <= MOST_PLAYERS:
        limits = f"{FEWEST_PLAYERS} to {MOST_PLAYERS}"
        raise Failure(f"Numerus is for {limits} players, but got {len(entrants)}.")
    cards = shipped_deck() if deck is None else load_deck(deck)
    if rule_set is PRACTICE and not suits_practice(cards):
        raise Failure(
            f"{deck}: a potion takes four or more cards, so it is for the fast game only."
        )
    return (play_numerus(rule_set, entrants, seed, cards, fair=fair) for seed in seeds)


def _numerus_details(played: Played) -> dict[str, object]:
    table: Table = played.states[-1].table
    return {
        "ending": played.standings.ending,
        "operation": table.operation,
        "brews": [
            {"seat": b.seat, "level": b.level, "potion": b.potion, "ingredients": b.ingredients}
            for b in brews_in(played)
        ],
        "left": {
            "potions": table.open_potions,
            "table": [*table.cards.values()],
            "undrawn": len(table.pile),
        },
        "levels": [player.rule.level for player in table.players],
    }


def _summarise_numerus(title: str, games: Iterable[Played], entrants: list[Entrant]) -> None:
    summary, potions = Summary(len(entrants)), Counter[int]()
    for played in games:
        summary.add(played)
        potions.update(brew.seat for brew in brews_in(played))
    rows = [
        [
            str(seat),
            f"{entrant.skill}:{entrant.level}",
            *_win_cells(summary, seat),
            f"{summary.shared_wins[seat] / summary.games:.0%}",
            f"{summary.points[seat] / summary.games:.1f}",
            f"{potions[seat] / summary.games:.1f}",
        ]
        for seat, entrant in enumerate(entrants)
    ]
    say(title)
    print_table(["Seat", "Player", "Wins", "95% interval", "Ties", "Points", "Potions"], rows)
    minutes, brewed = summary.mean_minutes, potions.total() / summary.games
    say(f"A game lasts {minutes:.1f} minutes and brews {brewed:.1f} potions, on average.")
    say(f"Endings: {_shares(summary.endings)}")


def _whotz_games(entrants: list[Entrant], seeds: Iterable[str], talk: Talk) -> Iterator[Played]:
    fewest, most = WHOTZ_SETTINGS.teams * FEWEST_IN_TEAM, seating.MOST_PLAYERS
    if not fewest <= len(entrants) <= most:
        raise Failure(
            f"Whotz is for {fewest} to {most} players in two teams, but got {len(entrants)}."
        )
    settings = replace(WHOTZ_SETTINGS, talk=talk)
    return (play_whotz(settings, [each.skill for each in entrants], seed) for seed in seeds)


def _whotz_details(played: Played) -> dict[str, object]:
    turns = [
        {
            "team": turn.team,
            "describer": turn.describer,
            "sets": [_set_details(each) for each in turn.sets],
        }
        for turn in turns_in(played)
    ]
    return {"operation": WHOTZ_SETTINGS.operation, "turns": turns}


def _set_details(played: PlayedSet) -> dict[str, object]:
    hand = played.hand
    details: dict[str, object] = {
        "tiles": hand.tiles,
        "clues": hand.clues,
        "outcome": played.outcome,
    }
    if played.guessed and hand.pictures:
        clue = next(each for each in hand.pictures if each.working == played.working)
        shown = [{"name": each.name, "value": each.value, "kind": each.kind} for each in clue.shown]
        details |= {"pictures": shown, "signs": clue.signs}
    return details


def _summarise_whotz(title: str, games: Iterable[Played], entrants: list[Entrant]) -> None:
    teams = WHOTZ_SETTINGS.teams
    summary, outcomes, clues = Summary(teams), Counter[str](), set[object]()
    for played in games:
        summary.add(played)
        for each in (each for turn in turns_in(played) for each in turn.sets):
            outcomes[each.outcome] += 1
            clues.update(each.hand.clues, each.hand.pictures)
    rows = [
        [
            str(team),
            ", ".join(each.skill for each in entrants[team::teams]),
            *_win_cells(summary, team),
            f"{summary.points[team] / summary.games:.1f}",
        ]
        for team in range(teams)
    ]
    say(title)
    print_table(["Team", "Players", "Wins", "95% interval", "Points"], rows)
    say(f"A game lasts {summary.mean_minutes:.1f} minutes, on average.")
    say(f"Sets: {_shares(outcomes)}. Different clues: {len(clues)}.")
