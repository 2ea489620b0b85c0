"""The loop knows nothing of rooms or classes: here its state is a number."""

import asyncio
from collections import Counter

import pytest

from numberplay.engine.refusals import Reason, Refused
from numberplay.live.replica import Replica, Undecided, Write, create
from numberplay.storage.store import OutcomeUnknown, StoreError


def number_in(store, counts=None):
    async def load():
        saved = await store.load("number")
        return saved.version, int(saved.snapshot)

    return Replica(store, "number", load, Counter() if counts is None else counts)


def add_one(number):
    return Write(number + 1, b"%d" % (number + 1), [b'"added"'])


def test_a_step_is_taken_again_from_what_somebody_else_wrote_first(store):
    async def race():
        assert await create(store, "number", b"10")
        assert not await create(store, "number", b"99")
        counts = Counter()
        slow, quick = number_in(store, counts), number_in(store)
        assert await slow.current() == 10
        assert await quick.commit(add_one) == 11
        assert await slow.commit(add_one) == 12
        assert await slow.commit(lambda _: None) is None
        assert counts == {"conflicts": 1, "commits": 1}
        assert len(await store.events("number")) == 2

    asyncio.run(race())


@pytest.mark.parametrize(("error", "kept"), [(StoreError, False), (OutcomeUnknown, True)])
def test_a_failed_write_counts_only_if_the_store_kept_it(store, monkeypatch, error, kept):
    save = store.save

    async def fail(*write):
        if kept:
            await save(*write)
        raise error

    async def write():
        await create(store, "number", b"10")
        replica = number_in(store)
        monkeypatch.setattr(store, "save", fail)
        with pytest.raises(Refused) as refused:
            await replica.commit(add_one)
        assert refused.value.reason is Reason.NOT_SAVED
        assert isinstance(refused.value, Undecided) is kept
        assert await replica.current() == 10 + kept

    asyncio.run(write())
