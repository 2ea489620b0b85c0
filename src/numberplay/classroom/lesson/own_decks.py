"""A teacher's own decks, which a lesson holds for as long as they are played."""

from msgspec.structs import replace

from numberplay.arithmetic.fact_sets import TABLES
from numberplay.classroom.lesson.state import Activity, CurrentLesson
from numberplay.classroom.topics import Deck
from numberplay.engine.refusals import Reason, Refused, check_tables, require_between


def stock(lesson: CurrentLesson, chosen: Activity, deck: Deck | None) -> CurrentLesson:
    """Takes in the deck that came with a choice, and drops those that nobody plays any more."""
    if chosen.own_deck != (deck.name if deck else None) or (
        deck and not chosen.offer.lessons.own_kits
    ):
        raise Refused(Reason.MALFORMED, field="deck")
    require_between("tables", len(chosen.tables), 0, len(TABLES))
    check_tables(chosen.tables)
    decks = {each.name: each for each in lesson.decks}
    if deck:
        deck.check()
        decks[deck.name] = deck
    activities = (lesson.activity, *(table.activity for table in lesson.tables))
    played = {each.own_deck for each in activities if each}
    return replace(lesson, decks=tuple(each for each in decks.values() if each.name in played))
