"""Bringing a second device, or one that has lost its key, into a family.

A device keeps its own key for good. Joining moves its children into the family, and leaves a
pointer under its key.
"""

from collections import Counter
from functools import partial
from random import Random

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from numberplay.engine.refusals import Refused
from numberplay.family import keys
from numberplay.family.children import take_in
from numberplay.family.household import Household
from numberplay.family.kits import with_kits
from numberplay.family.refusals import FamilyReason
from numberplay.family.snapshots import encode_household
from numberplay.live.families.stored import Found, change, open_with
from numberplay.live.replica import create, refusing_store_errors
from numberplay.storage.store import Conflict, Saved, Store

MOST_KEYS = 500


class Pairing(Struct, frozen=True):
    family: str
    """The id of the key that asked for it, so that it ends when that key does."""
    until_ms: int
    used_by: str | None = None


async def new_pairing(store: Store, random: Random, now_ms: int, family: str) -> str:
    pairing = msgspec.json.encode(Pairing(family, now_ms + keys.PAIRING_MINUTES * 60_000))
    while not await create(store, keys.pairing_key(code := keys.new_pairing_code(random)), pairing):
        pass
    return code


async def join(store: Store, counts: Counter[str], now_ms: int, own: str, secret: str) -> None:
    """The secret is a pairing code, or any key of the family."""
    if keys.is_pairing_code(secret):
        wanted = await _redeem(store, now_ms, own, secret)
    else:
        wanted = keys.family_id(secret)
    while True:
        mine, theirs = await open_with(store, own), await open_with(store, wanted)
        if not theirs.version:
            raise Refused(FamilyReason.UNKNOWN_FAMILY)
        if mine.family == theirs.family:
            return
        if theirs.family in mine.household.joined:
            # Each is joining the other. Both must go the same way, or two pointers would be left.
            mine, theirs = sorted((mine, theirs), key=lambda each: each.family)
        # Copied first and dropped second, so that a crash between the two loses nobody.
        await change(store, counts, theirs.family, partial(_united, mine))
        pointer = encode_household(Household(moved_to=theirs.family))
        try:
            with refusing_store_errors():
                await store.save(keys.family_key(mine.family), Saved(mine.version + 1, pointer), [])
        except Conflict:
            continue
        return


def _united(mine: Found, theirs: Found) -> Household:
    household = with_kits(theirs.household, mine.household.kits)
    for child in mine.household.children:
        household = take_in(household, child)
    joined = tuple(dict.fromkeys((*household.joined, mine.family, *mine.household.joined)))
    if len(joined) > MOST_KEYS:
        raise Refused(FamilyReason.TOO_MUCH_KEPT)
    shut_out = tuple(dict.fromkeys((*household.shut_out, *mine.household.shut_out)))
    return replace(household, joined=joined, shut_out=shut_out)


def with_one_key(key_id: str, found: Found) -> Household:
    """For a family that has lost a device, or shown its key to the wrong person."""
    if key_id not in found.key_ids:
        raise Refused(FamilyReason.FAMILY_KEY_CHANGED)
    others = (each for each in (found.family, *found.household.joined) if each != key_id)
    return replace(found.household, shut_out=tuple(others))


async def _redeem(store: Store, now_ms: int, own: str, code: str) -> str:
    """The device that has used a code may use it again, as its answer may have been lost."""
    key = keys.pairing_key(code)
    with refusing_store_errors():
        saved = await store.load(key)
        pairing = saved and msgspec.json.decode(saved.snapshot, type=Pairing)
        if (
            not saved
            or not pairing
            or now_ms > pairing.until_ms
            or pairing.used_by not in (None, own)
        ):
            raise Refused(FamilyReason.UNKNOWN_FAMILY)
        used = msgspec.json.encode(replace(pairing, used_by=own))
        try:
            await store.save(key, Saved(saved.version + 1, used), [])
        except Conflict as conflict:
            raise Refused(FamilyReason.UNKNOWN_FAMILY) from conflict
    return pairing.family
