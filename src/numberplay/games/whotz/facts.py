"""What a fact is: some words, the number that they stand for, and who would know it."""

from enum import IntEnum, StrEnum, auto

from msgspec import Struct


class Kind(StrEnum):
    """A clue's subject. Each may be used for only one total in a turn."""

    AGE = auto()
    BODY = auto()
    ANIMALS = auto()
    SPORT = auto()
    TIME = auto()
    SHAPES = auto()
    MONEY = auto()
    STORIES = auto()
    MUSIC = auto()
    GAMES = auto()
    MEASURES = auto()
    GEOGRAPHY = auto()
    VEHICLES = auto()
    COLLECTIVE = auto()


class Difficulty(IntEnum):
    EASY = 1  # A six-year-old knows it.
    MEDIUM = 2  # A ten-year-old does.
    HARD = 3  # Most parents do.
    QUIZ = 4  # Understood, but no fair clue.


class OwnFact(Struct, frozen=True):
    """Something that one family knows, such as Dad's age."""

    words: str
    value: int
    kind: Kind | None = None


class Fact(Struct, frozen=True):
    """`kinds` holds several where people would disagree about the subject, the likeliest first.

    `for_clues` is false where the words are understood but would make an unfair or odd clue.
    """

    words: str
    value: int
    kinds: tuple[Kind, ...]
    difficulty: Difficulty
    country: str | None = None
    for_clues: bool = False
