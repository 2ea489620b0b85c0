"""Families in the store. None stays in memory: each change loads, steps and saves."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from numberplay.engine.refusals import Refused
from numberplay.family.household import Household
from numberplay.family.keys import FAMILIES, family_key
from numberplay.family.refusals import FamilyReason
from numberplay.family.snapshots import decode_household, encode_household
from numberplay.live.replica import Replica, Write, refusing_store_errors
from numberplay.storage.store import Reader, Store

_MOST_MOVES = 64


class Found(NamedTuple):
    family: str
    """The id that it is stored under, whichever device's key led there."""
    version: int
    """0 if nothing is stored yet."""
    household: Household

    @property
    def key_ids(self) -> list[str]:
        """Of the keys that still open it."""
        ids = (self.family, *self.household.joined)
        return [each for each in ids if each not in self.household.shut_out]


class Change(NamedTuple):
    household: Household
    events: tuple[bytes, ...] = ()
    log: str | None = None


class _Moved(Exception):
    pass


async def find(store: Reader, family: str) -> Found:
    for _ in range(_MOST_MOVES):
        with refusing_store_errors():
            saved = await store.load(family_key(family))
        if saved is None:
            return Found(family, 0, Household())
        household = decode_household(saved.snapshot)
        if not household.moved_to:
            return Found(family, saved.version, household)
        family = household.moved_to
    raise Refused(FamilyReason.FAMILY_UNREADABLE)


async def open_with(store: Reader, key_id: str) -> Found:
    """For whoever shows a key, or a code that was made with one."""
    found = await find(store, key_id)
    if key_id in found.household.shut_out:
        raise Refused(FamilyReason.FAMILY_KEY_CHANGED)
    return found


async def change(
    store: Store, counts: Counter[str], family: str, step: Callable[[Found], Household | Change]
) -> tuple[Household, Found]:
    """The family before and after. The step may be taken again, and saves only what differs."""
    found = before = await find(store, family)
    loads = 0

    async def load() -> tuple[int, Found]:
        nonlocal loads
        loads += 1
        latest = found if loads == 1 else await find(store, found.family)
        if latest.family != found.family:
            raise _Moved
        return latest.version, latest

    def write(latest: Found) -> Write[Found] | None:
        nonlocal before
        before, given = latest, step(latest)
        household, events, log = given if isinstance(given, Change) else Change(given)
        if household == latest.household:
            return None
        after = Found(latest.family, latest.version + 1, household)
        return Write(after, encode_household(household), events, log)

    try:
        after = await Replica(store, family_key(found.family), load, counts).commit(write)
    except _Moved:
        return await change(store, counts, family, step)
    return before.household, after or before


async def family_ids(store: Reader) -> list[str]:
    """Also those of keys that lead to another."""
    with refusing_store_errors():
        return [key.removeprefix(FAMILIES) for key in await store.keys(FAMILIES)]
