"""`numberplay simulate whotz`."""

from collections import Counter
from collections.abc import Iterable, Sequence

import msgspec

from numberplay.cli.failure import Failure
from numberplay.cli.output import print_table, say
from numberplay.engine.bots import Skill
from numberplay.games.numerus.bots.summary import confidence_interval
from numberplay.games.whotz.bots.simulation import PlayedWhotz, play_whotz
from numberplay.games.whotz.settings import FEWEST_IN_TEAM, WhotzSettings
from numberplay.games.whotz.state import Outcome
from numberplay.rooms.seating import MOST_PLAYERS

SETTINGS = WhotzSettings(age=12)


def simulate_whotz(skills: Sequence[Skill], seeds: Iterable[str], title: str | None) -> None:
    """Prints a table under the title or, with none, a JSON line for each game."""
    fewest = SETTINGS.teams * FEWEST_IN_TEAM
    if not fewest <= len(skills) <= MOST_PLAYERS:
        raise Failure(
            f"Whotz is for {fewest} to {MOST_PLAYERS} players in two teams, but got {len(skills)}."
        )
    games = (play_whotz(SETTINGS, skills, seed) for seed in seeds)
    if title:
        _print_summary(games, skills, title)
    else:
        for played in games:
            print(_json_line(played))


def _json_line(played: PlayedWhotz) -> str:
    turns = [
        {
            "team": turn.team,
            "describer": turn.describer,
            "sets": [
                {"tiles": each.hand.tiles, "clues": each.hand.clues, "outcome": each.outcome}
                for each in turn.sets
            ],
        }
        for turn in played.turns
    ]
    line = {
        "scores": [side.score for side in played.standings.sides],
        "operation": SETTINGS.operation,
        "turns": turns,
        "seconds": played.length_ms / 1000,
    }
    return msgspec.json.encode(line).decode()


def _print_summary(games: Iterable[PlayedWhotz], skills: Sequence[Skill], title: str) -> None:
    teams = range(SETTINGS.teams)
    wins, points = [0.0 for _ in teams], [0 for _ in teams]
    outcomes, clues, count, length_ms = Counter[Outcome](), set[str](), 0, 0
    for played in games:
        count, length_ms = count + 1, length_ms + played.length_ms
        for team in played.standings.winners:
            wins[team] += 1 / len(played.standings.winners)
        for team in teams:
            points[team] += played.standings.sides[team].score
        for each in (each for turn in played.turns for each in turn.sets):
            outcomes[each.outcome] += 1
            clues.update(each.hand.clues)
    rows = [
        [
            str(team),
            ", ".join(skills[team :: len(teams)]),
            f"{wins[team] / count:.1%}",
            "{:.1%} to {:.1%}".format(*confidence_interval(wins[team], count)),
            f"{points[team] / count:.1f}",
        ]
        for team in teams
    ]
    say(title)
    print_table(["Team", "Players", "Wins", "95% interval", "Points"], rows)
    say(f"A game lasts {length_ms / count / 60_000:.1f} minutes, on average.")
    shares = (f"{outcome} {n / outcomes.total():.1%}" for outcome, n in outcomes.most_common())
    say(f"Sets: {', '.join(shares)}. Different clues: {len(clues)}.")
