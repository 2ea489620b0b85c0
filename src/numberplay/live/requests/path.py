"""The path's requests. Like a family's others, each reaches only the family that its key opens."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from numberplay.family.household import Household
from numberplay.family.path.journey import Journey, having_seen, wearing
from numberplay.family.path.levels import MOST_COMPANIONS, is_same_level, level_for
from numberplay.family.path.places import Place
from numberplay.family.path.prizes import Hat, Prize
from numberplay.family.path.views import JourneyView, journey_view
from numberplay.live.families.messages import GoingOn, OneChild
from numberplay.live.families.stored import Found
from numberplay.live.messages import Token
from numberplay.live.requests.call import Call, Route
from numberplay.live.requests.families import family_of, loaded, today_for
from numberplay.rooms.players import ChildId, checked_name


class PlayLevel(Struct, frozen=True):
    child: ChildId
    token: Token
    place: Place | None = None
    others: Annotated[tuple[ChildId, ...], Meta(max_length=MOST_COMPANIONS)] = ()
    guest: Annotated[str, Meta(max_length=100)] | None = None


class WearHat(Struct, frozen=True):
    child: ChildId
    hat: Hat | None


class SeePrize(Struct, frozen=True):
    child: ChildId
    prize: Prize


def _view(call: Call, found: Found, child: int) -> JourneyView:
    return journey_view(found.household.child(child), today_for(call, found.household))


async def _change(call: Call, child_id: int, step: Callable[[Journey], Journey]) -> JourneyView:
    def change(found: Found) -> Household:
        child = found.household.child(child_id)
        return found.household.with_child(replace(child, journey=step(child.journey)))

    return _view(call, await call.service.families.change(await family_of(call), change), child_id)


async def show_map(call: Call) -> JourneyView:
    wish = await call.message(OneChild)
    return _view(call, await loaded(call), wish.child)


async def wear_hat(call: Call) -> JourneyView:
    wish = await call.message(WearHat)
    return await _change(call, wish.child, lambda journey: wearing(journey, wish.hat))


async def see_prize(call: Call) -> JourneyView:
    wish = await call.message(SeePrize)
    return await _change(call, wish.child, lambda journey: having_seen(journey, wish.prize))


async def play_level(call: Call) -> GoingOn:
    """A level that was left half way goes on, unless others are now playing or it is elsewhere."""
    wish, service = await call.message(PlayLevel), call.service
    found = await loaded(call)
    party = [found.household.child(each) for each in dict.fromkeys((wish.child, *wish.others))]
    today = today_for(call, found.household)
    guest = wish.guest and checked_name(wish.guest)
    table = level_for(party, today, service.random, wish.place, guest)
    room = await service.families.unfinished_room(found, party[0], wish.token)
    people = (
        [each.home and each.home.child for each in room.players if not each.bot] if room else []
    )
    wanted = [each.id for each in party] + [None] * len(table.guests)
    if room and people == wanted and is_same_level(room.occasion, table.occasion):
        code = room.code
    else:
        call.admit_opening()
        code = await service.families.open_table(found, party, table, wish.token)
    call.found(code)
    return GoingOn(code)


ROUTES = [
    Route("POST", "family/path", show_map),
    Route("POST", "family/path/wear", wear_hat),
    Route("POST", "family/path/seen", see_prize),
    Route("POST", "family/path/play", play_level),
]
