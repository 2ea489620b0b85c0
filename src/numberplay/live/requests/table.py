"""All that a page may ask of its host. What is listed here works on a server and in a browser."""

from numberplay.live.requests import board, classes, families, games, path, reports, rooms
from numberplay.live.session import ClassSession, RoomSession, Session

ROUTES = [
    *rooms.ROUTES,
    *games.ROUTES,
    *board.ROUTES,
    *classes.ROUTES,
    *reports.ROUTES,
    *families.ROUTES,
    *path.ROUTES,
]
SESSIONS: dict[str, type[Session]] = {"rooms/{code}": RoomSession, "classes/{code}": ClassSession}
"""Each has a socket at its path and `/socket`."""
