"""A room's views as JSON, without encoding again what has been encoded."""

import msgspec
from msgspec import Raw

from numberplay.rooms.viewer import ViewParts
from numberplay.rooms.views import RoomView
from numberplay.web.messages import Update

_NO_MATCH = b'"match":null'
"""No name or clue can hold this, as a quotation mark in a string is escaped."""

_encode = msgspec.json.Encoder().encode


class Updates:
    """For one socket. Between moves only the match changes, and most devices see the same one."""

    __slots__ = ("_after", "_before", "_frame")

    def __init__(self) -> None:
        self._frame: RoomView | None = None
        self._before = self._after = b""

    def of(self, view: ViewParts) -> Raw:
        frame, scene = view.frame, view.scene
        if frame is not self._frame:
            self._frame = frame
            self._before, _, self._after = _encode(Update(frame)).partition(_NO_MATCH)
        if not scene.json:
            scene.json = _encode(scene.match)
        return Raw(b"".join((self._before, b'"match":', scene.json, self._after)))
