"""Playing one of the six weeks' starters on tablets."""

from numberplay.arithmetic.fact_sets import FactSet, times_table
from numberplay.arithmetic.topics import Topic
from numberplay.board.course import DAYS, YEARS
from numberplay.classroom.commands import OpenStarter
from numberplay.classroom.lesson.state import Activity
from numberplay.classroom.topics import OFFERS, LessonTopic

DAYS_AT_TABLES = (2, 4)
"""A subject's second day. On the others each child has their own sums."""
_TOPICS = {
    FactSet.ADD_TO_5: Topic.SUMS_TO_5,
    FactSet.ADD_TO_10: Topic.SUMS_TO_10,
    FactSet.ADD_TO_20: Topic.SUMS_TO_20,
    FactSet.TAKE_FROM_20: Topic.TAKE_AWAY,
    FactSet.DOUBLES: Topic.DOUBLES,
    FactSet.BONDS_TO_10: Topic.BONDS_TO_10,
    FactSet.BONDS_TO_20: Topic.BONDS_TO_20,
    FactSet.BONDS_TO_100: Topic.BONDS_TO_100,
    FactSet.THREE_ADDENDS: Topic.THREE_ADDENDS,
    FactSet.TENS: Topic.TENS,
}


def activity_for(opening: OpenStarter) -> Activity:
    """A game at tables where one has just these sums. A week's last day also revisits."""
    starter = YEARS[opening.year].starters[opening.starter]
    sets = starter.practises
    tables = tuple(each.table for each in sets if each.table and each is times_table(each.table))
    topic = Topic.TIMES_TABLES if len(tables) == len(sets) else _TOPICS.get(sets[0])
    offered = _offering(topic, opening.year) if tables or len(sets) == 1 else []
    if offered and starter.day in DAYS_AT_TABLES:
        return Activity(offered[starter.week % len(offered)], tables=tables)
    revisits = opening.needs or (starter.revisits if starter.day == DAYS else ())
    [own_level] = _offering(Topic.OWN_LEVEL, opening.year)
    return Activity(own_level, ticked=tuple(dict.fromkeys((*sets, *revisits))))


def _offering(topic: Topic | None, year: int) -> list[LessonTopic]:
    return [
        LessonTopic(name)
        for name, offer in OFFERS.items()
        if offer.topic is topic and year in offer.lessons.topics[offer.topic].years
    ]
