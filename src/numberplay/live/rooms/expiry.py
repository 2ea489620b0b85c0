"""Clearing out old rooms, without trusting the clock.

A clock that was set 40 days on looks just like a laptop that was off for 40 days. So the longest
gap between two sweeps is never counted towards a room's age, and all the other time is.
"""

from contextlib import suppress
from typing import NamedTuple

import msgspec

from numberplay.live.rooms.stored import ROOMS
from numberplay.storage.store import Conflict, Saved, Store

KEPT_DAYS = 30
"""A room leaves the store this long after its last change."""
_KEPT_S = KEPT_DAYS * 86_400
_GAPS = "upkeep/gaps"


class Gap(NamedTuple):
    from_s: int
    until_s: int

    @property
    def length_s(self) -> int:
        return self.until_s - self.from_s


async def expire_rooms(store: Store, now_s: int) -> int:
    """How many went."""
    version, stored = await store.load(_GAPS) or (0, b"[]")
    gaps = _with_sweep(_decoded(stored), now_s)
    with suppress(Conflict):  # Another node has just noted the same.
        await store.save(_GAPS, Saved(version + 1, msgspec.json.encode(gaps)), [])
    return await store.expire(ROOMS, _KEPT_S + gaps[0].length_s)


def _decoded(stored: bytes) -> list[Gap]:
    try:
        return msgspec.json.decode(stored, type=list[Gap])
    except msgspec.DecodeError:
        return []


def _with_sweep(gaps: list[Gap], now_s: int) -> list[Gap]:
    """Those that may yet be the longest in a room's last days: the longest first, and the latest
    last. All the time before the very first sweep is one gap."""
    gaps = [Gap(min(gap.from_s, now_s), min(gap.until_s, now_s)) for gap in gaps]
    latest = Gap(gaps[-1].until_s if gaps else 0, now_s)
    recent = [gap for gap in gaps if gap.until_s > now_s - _KEPT_S]
    return [*(gap for gap in recent if gap.length_s > latest.length_s), latest]
