"""A room's views as messages."""

from numberplay.rooms.viewer import ViewParts
from numberplay.web.messages import Update


class Updates:
    def of(self, view: ViewParts) -> Update:
        return Update(view.joined())
