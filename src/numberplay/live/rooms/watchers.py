"""The screens that watch one room."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from numberplay.rooms.room import Room
from numberplay.rooms.viewer import Viewer, ViewParts


class Watcher(Protocol):
    def show(self, view: ViewParts) -> None:
        """Must not wait: one slow screen may not hold up the room."""


class Identity(NamedTuple):
    """Who a watcher is, and in which room."""

    seed: str
    token_hash: str | None
    device: int | None

    @classmethod
    def of(cls, room: Room, token_hash: str | None) -> "Identity":
        device = room.device_with(token_hash) if token_hash else None
        return cls(room.seed, token_hash, device.id if device else None)


class Watchers:
    def __init__(self, on_fault: Callable[[Exception], object]) -> None:
        self._on_fault = on_fault
        self._viewer = Viewer()
        self._hang_ups: dict[Watcher, Callable[[], None] | None] = {}
        self._closing: dict[Watcher, int | None] = {}
        self.identities: dict[Watcher, Identity] = {}
        self.devices: frozenset[int] = frozenset()
        self.closing = self._closing.values()
        """The devices of watchers who were disconnected and have not left yet."""

    def add(self, watcher: Watcher, identity: Identity, hang_up: Callable[[], None] | None) -> None:
        self.identities[watcher], self._hang_ups[watcher] = identity, hang_up
        self._count()

    def remove(self, watcher: Watcher) -> None:
        for kept in (self.identities, self._hang_ups, self._closing):
            kept.pop(watcher, None)
        self._count()

    def show(self, room: Room) -> None:
        views, failed = self._viewer.views_of(room), []
        for watcher, identity in self.identities.items():
            try:
                watcher.show(views.for_device(identity.device))
            except Exception as error:
                self._on_fault(error)
                failed.append(watcher)
        if failed:
            self.disconnect(failed)

    def check_identities(self, room: Room) -> None:
        """The code may be another room's now, or a restored backup may predate a device."""
        known = self.identities.items()
        self.disconnect(each for each, was in known if was != Identity.of(room, was.token_hash))

    def disconnect(self, watchers: Iterable[Watcher]) -> None:
        """Their pages connect again, and are then let in afresh or told why not."""
        for watcher in list(watchers):
            device, hang_up = self.identities[watcher].device, self._hang_ups[watcher]
            self.remove(watcher)
            if hang_up:
                self._closing[watcher] = device
                hang_up()

    def _count(self) -> None:
        self.devices = frozenset(each.device for each in self.identities.values() if each.device)
