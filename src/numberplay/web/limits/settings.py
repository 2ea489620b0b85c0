"""How much one server takes. The table in docs/operators.md is tested against this."""

from enum import auto

from msgspec import Struct

from numberplay.engine.refusals import Cause

LARGEST_FRAME = 1 << 20
"""Up to here an oversized message is refused by name. Past it the socket is closed unread."""
LARGEST_HEAD = 64 * 1024
LARGEST_UPLOAD = 4 << 20
"""For any route. Each reader of files has a lower limit of its own."""
ADDRESSES_REMEMBERED = 20_000
CODES_REMEMBERED = 50_000


class Limits(Struct, frozen=True, forbid_unknown_fields=True):
    """What `--limit` can change. A whole school may share one address."""

    sockets: int = 10_000
    sockets_per_address: int = 3_000
    sockets_per_device: int = 50
    rooms: int = 5_000
    new_rooms_per_hour: int = 10_000
    wrong_codes_per_hour: int = 600
    messages_per_minute: int = 3_000
    writes_per_minute: int = 12_000
    uploads: int = 100
    uploads_per_address: int = 40
    request_seconds: int = 60
    hello_seconds: int = 10


class Barred(Cause):
    """Why the server turns something away before any room has seen it."""

    TOO_FAST = auto()
    TOO_SLOW = auto()
    SERVER_FULL = auto()
    TOO_MANY_TABS = auto()
    TOO_MANY_NEW_ROOMS = auto()
    TOO_MANY_WRONG_CODES = auto()
    FOREIGN_ORIGIN = auto()
    OPERATOR_KEY_NEEDED = auto()
    WRONG_OPERATOR_KEY = auto()
    OUTDATED = auto()
