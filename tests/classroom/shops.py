"""A class in the shop: its children's orders, as they are on disk, and their answers."""

import msgspec

from tests.games.shop.counters import answer_to

SHOP, CHECK = "shop-own-level", "shop-tables-check"


def counter_of(school, tablet, child):
    lesson = school.teacher.view["lesson"]["number"]
    match = school.room(tablet.table["number"], lesson).match
    return match.state.counters[match.lineup.index(child)]


def answer(school, tablet, child, right=True, age=7):
    """Returns the order that it was for."""
    if counter_of(school, tablet, child).order is None:
        tablet.play_as(child, "TellAge", age=age)
    order = counter_of(school, tablet, child).order
    action = msgspec.to_builtins(answer_to(order, right))
    tablet.play_as(child, action.pop("type"), **action)
    return order
