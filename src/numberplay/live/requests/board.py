"""The projector-only game, which needs no room and no class."""

from functools import partial

from numberplay.board.course import YEARS, Year
from numberplay.board.play import BoardPlay, BoardView, view_of
from numberplay.live.requests.call import Call, Route


async def _course(_: Call) -> tuple[Year, ...]:
    return YEARS


async def _round(call: Call) -> BoardView:
    return await call.aside(partial(view_of, await call.message(BoardPlay)))


ROUTES = [Route("GET", "board/course", _course, large=True), Route("POST", "board/round", _round)]
