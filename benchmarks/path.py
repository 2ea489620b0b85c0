"""Thirty days on the path for six simulated children. Minutes are the game's, not the machine's."""

from statistics import median

from benchmarks.comparison import Comparison
from tests.family.walking import walked


def measure(quick: bool) -> list[Comparison]:
    found = []
    for age in (7,) if quick else (5, 7, 9):
        for name in ("quick", "struggling"):
            days = walked(age, name == "quick").days
            levels = [level for day in days for level in day.levels]
            rivalled = [level.won for level in levels if level.won is not None]
            figures = {
                "days that opened something": ("days", sum(bool(day.prizes) for day in days)),
                "a day's play, median": ("min", median(day.minutes for day in days)),
                "a day's play, longest": ("min", max(day.minutes for day in days)),
                "a level, median": ("min", median(level.minutes for level in levels)),
                "levels against the rival": ("%", 100 * len(rivalled) / len(levels)),
                "of those, won or drawn": ("%", 100 * sum(rivalled) / len(rivalled)),
            }
            found += [
                Comparison(f"Path, {name} at {age}: {what}", *figure)
                for what, figure in figures.items()
            ]
    return found
