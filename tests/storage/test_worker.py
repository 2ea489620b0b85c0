import asyncio
from threading import Event

from numberplay.storage.worker import Worker, Write


def test_only_the_writes_that_queue_behind_a_commit_share_the_next():
    commits, begun, may_end = [], Event(), Event()

    def commit(writes):
        commits.append("".join(each.key for each in writes))
        begun.set()
        assert may_end.wait(10)
        return [True] * len(writes)

    async def play():
        first = worker.write(Write("a", 1, b"", [], "a"))
        assert begun.wait(10)
        later = [worker.write(Write(key, 1, b"", [], key)) for key in "bcd"]
        may_end.set()
        await asyncio.gather(first, *later)

    worker = Worker("test", commit)
    asyncio.run(play())
    worker.stop()
    assert commits == ["a", "bcd"]
