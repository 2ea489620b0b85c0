"""Why Numerus says no."""

from enum import auto

from numberplay.engine.refusals import Cause


class NumerusReason(Cause):
    NO_SUCH_CARD = auto()
    NO_SUCH_POTION = auto()
    ALREADY_OPEN = auto()
    NO_FOURTH_CARD = auto()
    OPEN_TWO_FIRST = auto()
    FAST_ONLY_DECK = auto()
    FLOOR_TAKEN = auto()
    SILENT = auto()
    TOO_FEW_CARDS = auto()
    NOT_THE_LEADER = auto()
    ALREADY_CALLED = auto()
    BETWEEN_CALLS = auto()


class DeckFault(Cause):
    DECK_TOO_LARGE = auto()
    DECK_SYNTAX = auto()
    DECK_FORMAT = auto()
    DECK_NAME = auto()
    DECK_NOT_A_LIST = auto()
    DECK_MISSING_FIELD = auto()
    DECK_UNKNOWN_FIELD = auto()
    DECK_REPEATED_FIELD = auto()
    DECK_NUMBER = auto()
    DECK_COLOUR = auto()
    DECK_PILE_SIZE = auto()
    DECK_UNBREWABLE = auto()
    DECK_OPERATION = auto()
    DECK_MIXED = auto()
    DECK_TIMES_FROST = auto()
    DECK_FROST_FORMAT = auto()
    TOTAL_RANGE = auto()
