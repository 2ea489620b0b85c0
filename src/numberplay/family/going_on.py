"""The table that is laid when a child taps their creature."""

from random import Random

from numberplay.family.household import HomeChild
from numberplay.family.path.levels import level_for
from numberplay.rooms.changes.homes import Rival, Table


def next_table(child: HomeChild, today: int, random: Random) -> Table | None:
    """What they chose last, or else their next level. None if the map has something to say."""
    if chosen := child.chosen:
        return Table(chosen.setup, chosen.kit, [Rival(skill) for skill in chosen.bots])
    if child.journey.news or child.journey.is_closed(today):
        return None
    return level_for([child], today, random)
