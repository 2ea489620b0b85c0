from msgspec.structs import astuple

from numberplay.classroom.snapshots import class_key, decode_class
from numberplay.learning.practice import practice_for
from numberplay.live.classes.learning import learnt_since
from numberplay.live.classes.reports import Period, report_on
from tests.reports.lessons import CODE, MIA, claim, store_class


def test_the_report_starts_from_the_age_that_the_shop_starts_from(server):
    store_class(server, [claim(MIA, 2, 1), claim(MIA, 3, 2)])
    stored = decode_class(server.run(server.store.load(class_key(CODE))).snapshot)
    sheets = set()
    for age in (4, 10):
        aged = stored.with_child(stored.child(MIA).aged(age))
        *_, by_child = astuple(server.run(learnt_since(server.store, aged)))
        mia = server.run(report_on(server.store, aged, Period())).report.children[0]
        assert mia.practice == practice_for(by_child[MIA], mia.needs)
        sheets.add(mia.practice)
    assert len(sheets) == 2
