"""A log only ever grows at its end, even when two nodes' commits overtake one another."""

from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

from numberplay.classroom.children import learn
from numberplay.classroom.snapshots import lesson_key
from numberplay.live.classes.learning import learnt_since
from numberplay.live.classes.stored import load_class
from numberplay.storage.postgres.store import _save_all
from numberplay.storage.worker import Write
from tests.reports.lessons import CODE, LEO, MIA, claim, store_class
from tests.support.server import RunningServer
from tests.support.waiting import eventually

WAITING = "SELECT FROM pg_locks WHERE pid = %s AND NOT granted"


@pytest.fixture
def server(postgres):
    with RunningServer(postgres.new_database()) as running:
        yield running


def brew(node, child):
    event = msgspec.json.encode(claim(child, 4, 3))
    _save_all([Write(f"room/{child}", 1, b"{}", [event], lesson_key(CODE, 1))], 0, node)


def test_an_answer_whose_commit_is_slow_is_learnt_once_and_so_is_the_next(server, postgres):
    def caught_up(school_class):
        learnt = server.run(learnt_since(server.store, school_class))
        return learn(school_class, learnt) if learnt else school_class

    store_class(server, [])
    _, school_class = server.run(load_class(server.store, CODE))
    with (
        postgres.connect(server.database) as slow,
        postgres.connect(server.database) as quick,
        ThreadPoolExecutor() as other_node,
    ):
        waiting = WAITING, [quick.info.backend_pid]
        with slow.transaction():
            brew(slow, MIA)
            overtaking = other_node.submit(brew, quick, LEO)
            eventually(lambda: overtaking.done() or slow.execute(*waiting).rowcount)
            school_class = caught_up(school_class)
        overtaking.result()
    answers = {each.id: each.knowledge.answers for each in caught_up(school_class).children}
    assert (answers[MIA], answers[LEO]) == (1, 1)
