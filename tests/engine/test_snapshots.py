import pytest
from msgspec import Struct

from numberplay.engine.refusals import Reason, Refused
from numberplay.engine.snapshots import Snapshots


class Jar(Struct, frozen=True):
    sweets: tuple[int, ...]


JARS = Snapshots(
    "jar",
    Jar,
    Reason.ROOM_UNREADABLE,
    upgrades=[lambda jar: {"sweets": jar["toffees"]}, lambda jar: {"sweets": [jar["sweets"]]}],
)


def test_a_state_is_stored_in_the_latest_format():
    assert JARS.encode(Jar((4,))) == b'{"format":3,"jar":{"sweets":[4]}}'


@pytest.mark.parametrize(
    "stored",
    [
        b'{"format":1,"jar":{"toffees":4}}',
        b'{"format":2,"jar":{"sweets":4}}',
        b'{"format":3,"jar":{"sweets":[4]}}',
    ],
)
def test_an_older_format_passes_through_each_later_upgrade(stored):
    assert JARS.decode(stored) == Jar((4,))


@pytest.mark.parametrize(
    ("stored", "reason"),
    [
        (b'{"format":4,"pot":0}', Reason.NEWER_FORMAT),
        (b'{"format":1,"jar":{}}', Reason.ROOM_UNREADABLE),
        (b'{"format":1,"jar":7}', Reason.ROOM_UNREADABLE),
        (b'{"format":3}', Reason.ROOM_UNREADABLE),
        (b"\xff", Reason.ROOM_UNREADABLE),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(stored, reason):
    with pytest.raises(Refused) as refused:
        JARS.decode(stored)
    assert refused.value.reason is reason
