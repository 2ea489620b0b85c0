"""What a room needs of its players' records, and what it hands back to them."""

from collections import Counter
from functools import partial

import msgspec
from msgspec.structs import replace

from numberplay.engine.refusals import Reason, Refused
from numberplay.family.children import new_child
from numberplay.family.filing import file_notes
from numberplay.family.household import Household
from numberplay.family.keys import family_id
from numberplay.live.clock import Clock
from numberplay.live.families.stored import Change, Found, change, find, open_with
from numberplay.rooms.changes import seating
from numberplay.rooms.commands import Arrival, ChildPass, Join
from numberplay.rooms.learner import Known
from numberplay.rooms.notes import Played
from numberplay.rooms.players import Home
from numberplay.rooms.room import Room
from numberplay.storage.store import Store

BATCH = 12
"""In mid-game, notes wait in the room until there are this many, so most moves cost one write."""
MOST_RECORDS_FROM_ROOM = 200
"""A guest needs no operator's key, so a room's code can start only so many families."""


def is_due(room: Room) -> bool:
    if not room.unfiled:
        return False
    in_play = room.playing and isinstance(room.unfiled[-1].news, Played)
    return len(room.unfiled) >= BATCH or not (in_play and room.attended)


async def home_in(store: Store, room: Room, family: str, child_id: int) -> Home:
    """As the room knows them, which may be from before their device was paired."""
    for player in room.players:
        home = player.home
        if home and home.child == child_id and (await find(store, home.family)).family == family:
            return home
    return Home(family, child_id)


class Records:
    def __init__(self, store: Store, clock: Clock, counts: Counter[str]) -> None:
        self._store, self._clock, self._counts = store, clock, counts

    async def file(self, room: Room) -> bool:
        """Whether every record now has all of the room's notes. Doing it again is harmless."""
        done = True
        for home in dict.fromkeys(stake.home for note in room.unfiled for stake in note.stakes):
            try:
                await change(self._store, self._counts, home.family, partial(_filed, room, home))
            except Refused:
                done = False
        return done

    async def known(self, room: Room) -> dict[int, Known]:
        """By player. One whose record is damaged or gone plays as a stranger would."""
        known, now_ms = {}, self._clock.now_ms()
        for player in room.next_lineup:
            if not player.home:
                continue
            try:
                household = (await find(self._store, player.home.family)).household
                known[player.id] = household.child(player.home.child).known(
                    household.day_at(now_ms)
                )
            except Refused as refused:
                if refused.reason is Reason.NOT_SAVED:
                    raise
        return known

    async def arrival(self, room: Room, device: int, join: Join, held: ChildPass) -> Arrival:
        """A new child's record is made first, so that no player is ever without it."""

        def with_child(found: Found) -> Household:
            if not held.new or found.household.find(held.id):
                return found.household
            if room.players_joined >= MOST_RECORDS_FROM_ROOM:
                raise Refused(Reason.ROOM_FULL, most=MOST_RECORDS_FROM_ROOM)
            seating.join(room, device, join)  # Nobody gets a record who gets no seat.
            child = new_child(found.family, held.id, join.name, join.creature)
            child = replace(child, read_aloud=held.read_aloud, grown_up=held.grown_up)
            return replace(found.household.with_child(child), utc_offset_min=held.utc_offset_min)

        found = await open_with(self._store, family_id(held.key))
        _, found = await change(self._store, self._counts, found.family, with_child)
        child = found.household.child(held.id)
        return Arrival(await home_in(self._store, room, found.family, child.id), child)


def _filed(room: Room, home: Home, found: Found) -> Change:
    household, logged = file_notes(found.household, room, home)
    log = household.child(home.child).logs[0] if logged else None
    return Change(household, tuple(map(msgspec.json.encode, logged)), log)
