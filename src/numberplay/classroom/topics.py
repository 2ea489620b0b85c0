"""What a lesson can be about: a topic, in one of the games that offer it."""

from enum import StrEnum
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, NamedTuple

from numberplay.arithmetic.topics import Topic
from numberplay.engine.entry import Entry, Homemade, Lessons
from numberplay.games.catalogue import ENTRIES


class Offer(NamedTuple):
    entry: Entry
    lessons: Lessons
    topic: Topic


OFFERS = {
    entry.lessons.prefix + topic: Offer(entry, entry.lessons, topic)
    for entry in ENTRIES
    if entry.lessons
    for topic in entry.lessons.topics
}
LESSON_ON = {offer.topic: name for name, offer in reversed(OFFERS.items())}
"""In the first game that offers the topic."""

if TYPE_CHECKING:
    LessonTopic = str
    Deck = Homemade
else:
    Deck = reduce(or_, (own.kind for each in OFFERS.values() if (own := each.lessons.own_kits)))
    LessonTopic = StrEnum(
        "LessonTopic", [(name.upper().replace("-", "_"), name) for name in OFFERS]
    )
