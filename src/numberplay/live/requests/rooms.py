"""Opening rooms and looking them up."""

from numberplay.live.messages import LastRoom, OpenRoom, RoomSummary
from numberplay.live.requests.call import Call, Route


async def open_room(call: Call) -> RoomSummary:
    wish = await call.message(OpenRoom)
    call.admit_opening()
    code = await call.service.open_room(wish.game, wish.token)
    call.found(code)
    return RoomSummary(code, wish.game, unfinished=False)


async def room_summary(call: Call) -> RoomSummary:
    return await call.service.room_summary(call.params["code"])


async def last_room(call: Call) -> RoomSummary | None:
    return await call.service.last_room(await call.message(LastRoom))


ROUTES = [
    Route("POST", "rooms", open_room, creates=True),
    Route("POST", "last-room", last_room),
    Route("GET", "rooms/{code}", room_summary),
]
