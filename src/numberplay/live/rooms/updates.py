"""A room's views as messages for one screen."""

from typing import cast

import msgspec

from numberplay.live.messages import Moved, Update
from numberplay.rooms.viewer import ViewParts
from numberplay.rooms.views import MatchView, RoomView

_encode = msgspec.json.Encoder().encode


class Updates:
    """Between moves only the match changes, and most screens see the same one."""

    __slots__ = ("_sent",)

    def __init__(self) -> None:
        self._sent: RoomView | None = None

    def of(self, view: ViewParts) -> Update | Moved:
        if view.rest is not self._sent or (shared := view.shared).match is None:
            self._sent = view.rest
            return Update(view.joined())
        if shared.json is None:
            shared.json = msgspec.Raw(_encode(shared.match))
        return Moved(cast(MatchView, shared.json))
