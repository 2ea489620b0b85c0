"""Going through a long log without holding up any room."""

import asyncio
from collections.abc import AsyncIterator

EVENTS_AT_ONCE = 500
"""A few milliseconds' work, after which other rooms have their turn."""


async def in_batches(events: list[bytes]) -> AsyncIterator[list[bytes]]:
    for at in range(0, len(events), EVENTS_AT_ONCE):
        yield events[at : at + EVENTS_AT_ONCE]
        await asyncio.sleep(0)
