"""How a game of Whotz ends, and what a player may have done well."""

from enum import auto

from numberplay.engine.standings import Ending, Merit


class WhotzEnding(Ending):
    TARGET = auto()
    TURNS = auto()
    TURNS_MISSED = auto()
    TIME_LIMIT = auto()
    STOPPED = auto()


class WhotzMerit(Merit):
    DESCRIBED = auto()
    GUESSED = auto()
    BIGGEST_TOTAL = auto()
    TOTALS_WORKED = auto()
    FOULS_SPOTTED = auto()
    TEAM_GUESSED = auto()
