"""What a family's device may ask for. Each method takes the id that its key leads to."""

from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import suppress
from functools import partial
from random import Random

from msgspec.structs import replace

from numberplay.engine.refusals import Reason, Refused
from numberplay.family.children import merge
from numberplay.family.file import LARGEST_FILE
from numberplay.family.filing import VISITS_KEPT
from numberplay.family.household import HomeChild, Household, Visit
from numberplay.family.keys import family_key, room_stamp
from numberplay.family.refusals import FamilyReason
from numberplay.family.snapshots import encode_household
from numberplay.live.clock import Clock
from numberplay.live.families.records import home_in
from numberplay.live.families.stored import Found, change, find
from numberplay.live.registry import Registry
from numberplay.live.replica import refusing_store_errors
from numberplay.live.rooms.live_room import LiveRoom
from numberplay.live.rooms.stored import ROOMS, create_room, hash_token, load_room, room_key
from numberplay.rooms.changes.homes import Table, lay, player_from
from numberplay.rooms.commands import Amend, Arrival, Rejoin
from numberplay.rooms.players import Home
from numberplay.rooms.room import HOST_DEVICE, Room
from numberplay.storage.store import Store

ROOMS_ASKED = 2
"""Of a child's latest rooms, this many are asked for notes whenever the family is loaded."""


class Families:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        random: Random,
        counts: Counter[str],
        rooms: Registry[LiveRoom],
    ) -> None:
        self._store, self._clock, self._random = store, clock, random
        self._counts, self._rooms = counts, rooms

    async def load(self, family: str) -> Found:
        """With all that its children have played, even in a game that is still going on."""
        found = await find(self._store, family)
        children = found.household.children
        latest = {each.stamp: each for child in children for each in child.visits[-ROOMS_ASKED:]}
        return await find(self._store, family) if await self._collect(latest.values()) else found

    async def change(self, family: str, step: Callable[[Found], Household]) -> Found:
        """Whatever the step renames or drops is changed in rooms too, and wiped from the store."""
        before, found = await change(self._store, self._counts, family, partial(_bounded, step))
        after = found.household
        logs = {log for child in after.children for log in child.logs}
        gone = [log for child in before.children for log in child.logs if log not in logs]
        forgot = any(kit not in after.kits for kit in before.kits)
        for child in before.children:
            now = after.find(child.id)
            if not now or _looks(now) != _looks(child):
                gone += await self._amend_rooms(found.family, child, now)
                forgot |= not now or now.name != child.name
        with refusing_store_errors():
            if gone:
                await self._store.erase(gone)
            elif forgot:
                await self._store.wipe()
        return found

    async def merge_children(self, family: str, kept: int, other: int) -> Found:
        """Notes for a record that is gone are dropped, so all of its rooms are asked first."""
        found = await self.load(family)
        await self._collect(found.household.child(other).visits)
        return await self.change(family, lambda old: merge(old.household, kept, other))

    async def delete_child(self, family: str, child_id: int) -> Found:
        found = await find(self._store, family)
        await self._erase_traces(found.family, [found.household.child(child_id)])
        return await self.change(family, lambda old: old.household.without(child_id))

    async def delete(self, family: str) -> None:
        found = await find(self._store, family)
        await self._erase_traces(found.family, found.household.children)
        found = await self.change(family, lambda old: replace(old.household, children=(), kits=()))
        if found.version:
            with refusing_store_errors():
                await self._store.erase([*map(family_key, (found.family, *found.household.joined))])

    async def unfinished_room(self, found: Found, child: HomeChild, token: str) -> Room | None:
        """The game that they were in the middle of, with their seat moved to this device."""
        room = await self._room_of(child.visits[-1]) if child.visits else None
        if not room or not (room.playing or room.deals_on_arrival):
            return None
        home = await home_in(self._store, room, found.family, child.id)
        if not player_from(room, home):
            return None
        with self._rooms.visit(room.code) as live:
            await live.send(Rejoin(hash_token(token, room.code), Arrival(home, child)))
        return room

    async def open_table(
        self, found: Found, children: Iterable[HomeChild], table: Table, token: str
    ) -> str:
        """The code of a new room, which deals as soon as this token's screen is in it."""
        arrivals = [Arrival(Home(found.family, child.id), child) for child in children]
        now_ms, game = self._clock.now_ms(), table.setup.game
        code = await create_room(
            self._store, self._random, now_ms, game, token, lambda room: lay(room, table, arrivals)
        )
        await self._file(code)
        return code

    async def collect_all(self) -> None:
        """For the notes that a crash left in rooms to which nobody came back."""
        with suppress(Refused):
            async for room in self._every_room():
                if room.unfiled:
                    with suppress(Refused):
                        await self._file(room.code)

    async def _erase_traces(self, family: str, children: Iterable[HomeChild]) -> None:
        """Before the records that lead to them, so that a second try finds whatever is left."""
        keys: list[str] = []
        for child in children:
            keys += [*child.logs, *await self._amend_rooms(family, child, None)]
        if keys:
            with refusing_store_errors():
                await self._store.erase(keys)

    async def _collect(self, visits: Iterable[Visit]) -> bool:
        rooms = [room for each in visits if (room := await self._room_of(each)) and room.unfiled]
        for room in rooms:
            await self._file(room.code)
        return bool(rooms)

    async def _file(self, code: str) -> None:
        with self._rooms.visit(code) as live:
            await live.file_notes()

    async def _room(self, code: str) -> Room | None:
        try:
            return (await load_room(self._store, code))[1]
        except Refused as refused:
            if refused.reason is Reason.NOT_SAVED:
                raise
            return None

    async def _room_of(self, visit: Visit) -> Room | None:
        room = await self._room(visit.code)
        return room if room and room_stamp(room.seed) == visit.stamp else None

    async def _every_room(self) -> AsyncIterator[Room]:
        with refusing_store_errors():
            keys = await self._store.keys(ROOMS)
        for key in keys:
            if room := await self._room(key.removeprefix(ROOMS)):
                yield room

    async def _rooms_with(self, child: HomeChild, *, thorough: bool) -> list[Room]:
        """A keen child has sat in more rooms than a record lists, and those hold their name too."""
        if thorough and len(child.visits) == VISITS_KEPT:
            return [
                room
                async for room in self._every_room()
                if any(each.home and each.home.child == child.id for each in room.players)
            ]
        return [room for visit in child.visits if (room := await self._room_of(visit))]

    async def _amend_rooms(self, family: str, child: HomeChild, now: HomeChild | None) -> list[str]:
        """The keys of the rooms that were only theirs, if they are gone."""
        emptied = []
        for room in await self._rooms_with(child, thorough=not now or now.name != child.name):
            home = await home_in(self._store, room, family, child.id)
            if not now and _is_own(room, home):
                emptied.append(room_key(room.code))
            elif any(each.home == home for each in room.players):
                with self._rooms.visit(room.code) as live:
                    await live.send(Amend(home, now), wipes=False)
        return emptied


def _bounded(step: Callable[[Found], Household], found: Found) -> Household:
    """Every game of its children rewrites a family, and it must fit in its file."""
    household = step(found)
    size = len(encode_household(household))
    if size > LARGEST_FILE and size > len(encode_household(found.household)):
        raise Refused(FamilyReason.TOO_MUCH_KEPT)
    return household


def _is_own(room: Room, home: Home) -> bool:
    """Never a room that they were a guest in, even if its host has no seat there."""
    hosted = any(each.home == home and each.joined_on == HOST_DEVICE for each in room.players)
    return hosted and all(each.home == home or each.bot or each.left for each in room.players)


def _looks(child: HomeChild) -> object:
    return child.name, child.creature, child.age
