"""What a lesson can be about, whom it suits, and what it practises."""

from enum import StrEnum

from msgspec import Struct

from numberplay.games.numerus.shipped_decks import ShippedDeck
from numberplay.games.whotz.topics import Topic as WhotzTopic

_WHOTZ = "whotz-"


class LessonTopic(StrEnum):
    """Named after a deck of Numerus, or a topic of Whotz."""

    SUMS_TO_5 = "sums-to-5"
    BONDS_TO_10 = "bonds-to-10"
    STANDARD = "standard"
    SUMS_TO_20 = "sums-to-20"
    THREE_ADDENDS = "three-addends"
    TENS = "tens"
    WHOTZ_SUMS_TO_10 = "whotz-sums-to-10"
    WHOTZ_SUMS_TO_20 = "whotz-sums-to-20"
    WHOTZ_DOUBLES = "whotz-doubles"
    WHOTZ_THREE_ADDENDS = "whotz-three-addends"
    WHOTZ_TENS = "whotz-tens"
    WHOTZ_TABLES_2_5_10 = "whotz-tables-2-5-10"
    WHOTZ_TABLES_3_4_8 = "whotz-tables-3-4-8"
    WHOTZ_TABLES_6_7_9 = "whotz-tables-6-7-9"
    WHOTZ_TABLES_TO_12 = "whotz-tables-to-12"

    @property
    def whotz(self) -> WhotzTopic | None:
        return WhotzTopic(self.removeprefix(_WHOTZ)) if self.startswith(_WHOTZ) else None

    @property
    def deck(self) -> ShippedDeck:
        return ShippedDeck.STANDARD if self.whotz else ShippedDeck(self.value)


class Suits(Struct, frozen=True):
    youngest: int
    oldest: int
    years: tuple[int, ...]
    """The English year groups whose curriculum has these sums. Reception is 0."""
    standards: tuple[str, ...] = ()
    """Common Core. A standard is named only if all the topic's sums lie within its range."""


SUITS = {
    LessonTopic.SUMS_TO_5: Suits(4, 6, (0,), ("K.OA.A.3",)),
    LessonTopic.BONDS_TO_10: Suits(5, 7, (1,), ("K.OA.A.3", "K.OA.A.4")),
    LessonTopic.STANDARD: Suits(6, 9, (1, 2), ("1.OA.C.6",)),
    LessonTopic.SUMS_TO_20: Suits(6, 9, (1, 2), ("1.OA.C.6", "2.OA.B.2")),
    LessonTopic.THREE_ADDENDS: Suits(6, 9, (2,), ("1.OA.C.6",)),
    LessonTopic.TENS: Suits(6, 9, (2,)),
    LessonTopic.WHOTZ_SUMS_TO_10: Suits(6, 7, (1,), ("1.OA.C.6",)),
    LessonTopic.WHOTZ_SUMS_TO_20: Suits(6, 9, (1, 2), ("1.OA.C.6", "2.OA.B.2")),
    LessonTopic.WHOTZ_DOUBLES: Suits(6, 8, (2,)),
    LessonTopic.WHOTZ_THREE_ADDENDS: Suits(7, 10, (2,)),
    LessonTopic.WHOTZ_TENS: Suits(7, 10, (2,)),
    LessonTopic.WHOTZ_TABLES_2_5_10: Suits(7, 9, (2,), ("3.OA.C.7",)),
    LessonTopic.WHOTZ_TABLES_3_4_8: Suits(7, 10, (3,), ("3.OA.C.7",)),
    LessonTopic.WHOTZ_TABLES_6_7_9: Suits(8, 12, (4,), ("3.OA.C.7",)),
    LessonTopic.WHOTZ_TABLES_TO_12: Suits(8, 12, (4,)),
}
