"""The screens that watch one room."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from numberplay.rooms.room import Room
from numberplay.rooms.viewer import Viewer, ViewParts


class Watcher(Protocol):
    def show(self, view: ViewParts) -> None:
        """Must not wait: one slow screen may not hold up the room."""


class Ticket(NamedTuple):
    """What a watcher was let in as."""

    seed: str
    token_hash: str | None
    device: int | None
    hang_up: Callable[[], None] | None

    def is_good_for(self, room: Room) -> bool:
        """Not if the code is another room's now, or a restored backup predates the device."""
        device = room.device_with(self.token_hash) if self.token_hash else None
        return room.seed == self.seed and self.device == (device and device.id)


class Audience:
    def __init__(self, on_fault: Callable[[Exception], object]) -> None:
        self._on_fault = on_fault
        self._viewer = Viewer()
        self.tickets: dict[Watcher, Ticket] = {}
        self.devices: frozenset[int] = frozenset()
        self._closing: dict[Watcher, int] = {}
        self.turned_out = self._closing.values()
        """The devices of watchers who were turned out and have not left yet."""

    def admit(self, watcher: Watcher, ticket: Ticket) -> None:
        self.tickets[watcher] = ticket
        self._count()

    def remove(self, watcher: Watcher) -> None:
        self.tickets.pop(watcher, None)
        self._closing.pop(watcher, None)
        self._count()

    def show(self, room: Room) -> None:
        views, failed = self._viewer.views_of(room), []
        for watcher, ticket in self.tickets.items():
            try:
                watcher.show(views.for_device(ticket.device))
            except Exception as error:
                self._on_fault(error)
                failed.append(watcher)
        if failed:
            self.turn_out(failed)

    def check_tickets(self, room: Room) -> None:
        self.turn_out(each for each, ticket in self.tickets.items() if not ticket.is_good_for(room))

    def turn_out(self, watchers: Iterable[Watcher]) -> None:
        """Their pages connect again, and are then let in afresh or told why not."""
        for watcher in list(watchers):
            ticket = self.tickets[watcher]
            self.remove(watcher)
            if ticket.hang_up:
                if ticket.device:
                    self._closing[watcher] = ticket.device
                ticket.hang_up()

    def _count(self) -> None:
        self.devices = frozenset(each.device for each in self.tickets.values() if each.device)
