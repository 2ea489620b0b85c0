"""Why Whotz says no."""

from enum import auto

from numberplay.engine.refusals import Cause


class WhotzReason(Cause):
    TILE_RANGE = auto()
    TOTAL_FIRST = auto()
    NOT_A_GUESSER = auto()
    OPPONENTS_ONLY = auto()
    WAIT_TO_GUESS = auto()
    NO_SUCH_SET = auto()
    CLUE_EMPTY = auto()
    CLUE_TOO_LONG = auto()
    TEAMMATES_SHARE_DEVICE = auto()
    IDEAS_OFF = auto()
    NO_IDEA = auto()
    APPEAL_OPEN = auto()
    CLUE_UNFINISHED = auto()
    CLUE_HAS_NO_ANSWER = auto()
    NOT_OFFERED = auto()
    PICTURE_OF_A_TILE = auto()
