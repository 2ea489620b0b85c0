"""The commonest WebSocket frames of RFC 6455, for which a full parser costs too much."""

import struct
from functools import lru_cache

from websockets.frames import apply_mask  # type: ignore[attr-defined]

WHOLE_TEXT = 0x81
"""The first byte of a text frame that is a whole message."""

_MASKED = 0x80
_TWO_BYTE_LENGTH = 126
_EIGHT_BYTE_LENGTH = 127


@lru_cache(maxsize=4096)
def text_header(length: int) -> bytes:
    if length < _TWO_BYTE_LENGTH:
        return struct.pack("!BB", WHOLE_TEXT, length)
    if length < 1 << 16:
        return struct.pack("!BBH", WHOLE_TEXT, _TWO_BYTE_LENGTH, length)
    return struct.pack("!BBQ", WHOLE_TEXT, _EIGHT_BYTE_LENGTH, length)


def whole_frame(packet: bytes) -> tuple[int, bytes] | None:
    """Its first byte and its payload, if the packet is exactly one masked frame under 64 kB."""
    length, payload_at = packet[1] - _MASKED if len(packet) > 1 else -1, 6
    if not 0 <= length < _EIGHT_BYTE_LENGTH:
        return None
    if length == _TWO_BYTE_LENGTH:
        length, payload_at = int.from_bytes(packet[2:4]), 8
    if len(packet) != payload_at + length:
        return None
    return packet[0], apply_mask(packet[payload_at:], packet[payload_at - 4 : payload_at])
