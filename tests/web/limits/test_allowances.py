import tracemalloc
from types import SimpleNamespace

import pytest

from numberplay.web.limits.allowances import Rate, RatePerAddress, address_of
from tests.support.server import HandClock


def spend_all(rate, address="school"):
    return next(count for count in range(10_000) if not rate.spend(address))


@pytest.mark.parametrize("most", [1, 7, 3000])
def test_a_rate_may_be_spent_at_once_and_never_saves_up_more(most):
    clock = HandClock()
    rate = RatePerAddress(Rate(most, 60_000, clock), 10)
    assert spend_all(rate) == most
    clock.ms += 30_000
    assert spend_all(rate) == most // 2
    clock.ms += 10 * 60_000
    assert spend_all(rate) == most


def test_putting_the_clock_back_locks_nobody_out():
    clock = HandClock()
    rate = RatePerAddress(Rate(5, 60_000, clock), 10)
    rate.spend("school")
    clock.ms -= 3_600_000
    assert spend_all(rate) == 5


def test_ever_new_addresses_take_no_more_memory_and_do_not_clear_a_busy_one():
    rate = RatePerAddress(Rate(200, 60_000, HandClock()), 100)
    tracemalloc.start()
    for number in range(10_000):
        rate.spend(f"visitor {number}")
        if number % 50 == 0:
            rate.spend("busy")
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 100_000
    assert not rate.has_some("busy")


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("192.0.2.1", "192.0.2.2", False),
        ("192.0.2.1", "::ffff:192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        ("2001:db8::1", "2001:db8::ffff:2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("fe80::1%eth0", "not:an:address", False),
    ],
)
def test_an_ipv6_network_is_one_address(one, other, same):
    first, second = (SimpleNamespace(remote=host) for host in (one, other))
    assert (address_of(first) == address_of(second)) is same
