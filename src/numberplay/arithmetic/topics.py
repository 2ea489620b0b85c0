"""The one list of topics. Each game says which of them it offers."""

from enum import StrEnum


class Topic(StrEnum):
    SUMS_TO_5 = "sums-to-5"
    BONDS_TO_10 = "bonds-to-10"
    MIXED_SUMS = "standard"
    SUMS_TO_10 = "sums-to-10"
    SUMS_TO_20 = "sums-to-20"
    DOUBLES = "doubles"
    THREE_ADDENDS = "three-addends"
    TENS = "tens"
    TABLES_2_5_10 = "tables-2-5-10"
    TABLES_3_4_8 = "tables-3-4-8"
    TABLES_6_7_9 = "tables-6-7-9"
    TABLES_TO_12 = "tables-to-12"
    BONDS_TO_20 = "bonds-to-20"
    BONDS_TO_100 = "bonds-to-100"
    TAKE_AWAY = "take-away"
    TIMES_TABLES = "times-tables"
    """Those that are ticked beside it."""
    OWN_LEVEL = "own-level"
    """Whatever each child is ready for, within any sets that are ticked beside it."""
    TABLES_CHECK = "tables-check"
