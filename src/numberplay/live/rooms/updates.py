"""A room's views as messages."""

from numberplay.live.messages import Update
from numberplay.rooms.viewer import ViewParts


class Updates:
    def of(self, view: ViewParts) -> Update:
        return Update(view.joined())
