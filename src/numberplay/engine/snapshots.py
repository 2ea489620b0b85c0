"""The envelope that every state is stored in: `{"format": 1, "room": {...}}`."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Raw

from numberplay.engine.bad_json import BAD_JSON
from numberplay.engine.refusals import Cause, Reason, Refused

State = TypeVar("State")


class Snapshots(Generic[State]):
    def __init__(
        self,
        field: str,
        state: type[State],
        unreadable: Cause,
        upgrades: Sequence[Callable[[Any], Any]] = (),
    ) -> None:
        """The first upgrade turns a state's raw JSON from format 1 into format 2, and so on."""
        self.format = len(upgrades) + 1
        self._field, self._unreadable, self._upgrades = field, unreadable, upgrades
        envelope = msgspec.defstruct("Envelope", [("format", int), (field, Raw, Raw())])
        self._envelope: msgspec.json.Decoder[Any] = msgspec.json.Decoder(envelope)
        self._state = state

    def encode(self, state: State) -> bytes:
        return msgspec.json.encode({"format": self.format, self._field: state})

    def decode(self, stored: bytes) -> State:
        try:
            envelope = self._envelope.decode(stored)
            if envelope.format > self.format:
                raise Refused(Reason.NEWER_FORMAT)
            body = getattr(envelope, self._field)
            for upgrade in self._upgrades[max(envelope.format, 1) - 1 :]:
                body = msgspec.json.encode(upgrade(msgspec.json.decode(body)))
            return msgspec.json.decode(body, type=self._state)
        # An upgrade meets damage as a missing key or a value of the wrong type.
        except (*BAD_JSON, LookupError, TypeError, AttributeError) as error:
            raise Refused(self._unreadable) from error
