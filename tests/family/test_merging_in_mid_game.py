"""A merge, while a game that was left open still holds some of the child's answers."""

from numberplay.live.families.families import ROOMS_ASKED
from tests.family.homes import brew, kinds


def test_a_merge_keeps_what_waits_in_a_room_that_is_not_among_the_latest(server, home):
    kept, other = home.add("Ines"), home.add("Inés")
    left_open = home.go_on(other)
    potion = brew(server, left_open)
    for _ in range(ROOMS_ASKED):
        home.seat(home.host(), other)
    home.do("merge", kept=kept, other=other)
    assert kinds(home.record(kept).shelf) == kinds([potion])
