"""`numberplay simulate numerus-practice` and `numerus-fast`."""

from collections.abc import Iterable, Sequence

import msgspec

from numberplay.cli.decks import load_deck
from numberplay.cli.failure import Failure
from numberplay.cli.output import print_table, say
from numberplay.games.numerus import practice
from numberplay.games.numerus.bots.simulation import Entrant, Played, play_game
from numberplay.games.numerus.bots.summary import Summary, confidence_interval
from numberplay.games.numerus.practice.play import suits_practice
from numberplay.games.numerus.rules import NumerusRules
from numberplay.games.numerus.settings import FEWEST_PLAYERS, MOST_PLAYERS


def simulate_numerus(
    rules: NumerusRules[object],
    entrants: Sequence[Entrant],
    seeds: Iterable[str],
    title: str | None,
    *,
    deck: str | None,
    fair: bool,
) -> None:
    """Prints a table under the title or, with none, a JSON line for each game."""
    if not FEWEST_PLAYERS <= len(entrants) <= MOST_PLAYERS:
        limits = f"{FEWEST_PLAYERS} to {MOST_PLAYERS}"
        raise Failure(f"Numerus is for {limits} players, but got {len(entrants)}.")
    cards = None if deck is None else load_deck(deck)
    if cards and rules is practice and not suits_practice(cards):
        raise Failure(
            f"{deck}: a potion takes four or more cards, so it is for the fast game only."
        )
    summary = Summary(len(entrants))
    for each in seeds:
        played = play_game(rules, entrants, each, deck=cards, fair=fair)
        summary.add(played)
        if not title:
            print(_json_line(played))
    if title:
        say(title)
        _print_summary(summary, entrants)


def _json_line(played: Played) -> str:
    table = played.table
    brews = [
        {"seat": b.seat, "level": b.level, "potion": b.potion, "ingredients": b.ingredients}
        for b in played.brews
    ]
    line = {
        "scores": [player.points for player in table.players],
        "ending": played.standings.ending,
        "brews": brews,
        "left": {
            "potions": table.open_potions,
            "table": [*table.cards.values()],
            "undrawn": len(table.pile),
        },
        "levels": [player.rule.level for player in table.players],
        "seconds": played.length_ms / 1000,
    }
    return msgspec.json.encode(line).decode()


def _print_summary(summary: Summary, entrants: Sequence[Entrant]) -> None:
    games = summary.games
    rows = [
        [
            str(seat),
            f"{entrant.skill}:{entrant.level}",
            f"{summary.wins[seat] / games:.1%}",
            "{:.1%} to {:.1%}".format(*confidence_interval(summary.wins[seat], games)),
            f"{summary.shared_wins[seat] / games:.0%}",
            f"{summary.points[seat] / games:.1f}",
            f"{summary.potions[seat] / games:.1f}",
        ]
        for seat, entrant in enumerate(entrants)
    ]
    print_table(["Seat", "Player", "Wins", "95% interval", "Ties", "Points", "Potions"], rows)
    minutes, potions = summary.length_ms / games / 60_000, sum(summary.potions) / games
    say(f"A game lasts {minutes:.1f} minutes and brews {potions:.1f} potions, on average.")
    say("Endings: " + ", ".join(f"{e} {n / games:.1%}" for e, n in summary.endings.most_common()))
