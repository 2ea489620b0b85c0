"""`numberplay` on a clock that runs fast, so that whole games take seconds.

SABOTAGE plants one of the faults that the crash test is there to catch.
"""

import asyncio
import os
import time

from numberplay.cli.main import main
from numberplay.live.clock import SystemClock
from numberplay.rooms.changes import devices
from numberplay.storage.sqlite.store import SqliteStore

SPEED = 15


def hurry():
    call_at = SystemClock.call_at

    def call_sooner(clock, when_ms, alarm):
        now_ms = clock.now_ms()
        return call_at(clock, now_ms + (when_ms - now_ms) // SPEED, alarm)

    SystemClock.now_ms = lambda _: time.time_ns() * SPEED // 1_000_000
    SystemClock.call_at = call_sooner


def answer_before_writing():
    save, writing = SqliteStore.save, set()

    async def save_soon(*what):
        await asyncio.sleep(0.02)
        await save(*what)

    async def answer_at_once(store, key, saved, *rest):
        if b'"match":null' in saved.snapshot or b'"clock_ms":0,' in saved.snapshot:
            await save(store, key, saved, *rest)  # The players must see their game begin.
        else:
            writing.add(asyncio.create_task(save_soon(store, key, saved, *rest)))

    SqliteStore.save = answer_at_once


def forget_command_numbers():
    devices.is_resend = lambda *_: False


if __name__ == "__main__":
    hurry()
    if sabotage := os.environ.get("SABOTAGE"):
        globals()[sabotage]()
    main()
