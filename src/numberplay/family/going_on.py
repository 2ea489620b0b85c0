"""The table that is laid when a child taps their creature."""

from numberplay.engine.bots import Skill
from numberplay.family.household import HomeChild
from numberplay.games.catalogue import ENTRIES
from numberplay.rooms.changes.homes import Rival, Table
from numberplay.rooms.setup import GameId, Setup

FIRST_GAME = "first"


def next_table(child: HomeChild) -> Table:
    """What they chose last, or else the catalogue's first game, with sums for their age."""
    entry = ENTRIES[0]
    if chosen := child.chosen:
        return Table(chosen.setup, chosen.kit, [Rival(skill) for skill in chosen.bots])
    kit = None
    if entry.lessons and (age := child.age):
        topics = entry.lessons.topics
        suited = [topic for topic in topics if topics[topic].youngest <= age < topics[topic].oldest]
        kit = entry.lessons.kit_for(suited[0], ()) if suited else None
    return Table(Setup(GameId(entry.rule_sets[0].id)), kit, [Rival(Skill.EASY)], FIRST_GAME)
