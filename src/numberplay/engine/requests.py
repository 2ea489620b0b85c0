"""What a page may ask of a game, besides making a move."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from numberplay.engine.kit import Kit


class Answer(NamedTuple):
    body: bytes
    media_type: str = "application/json"
    file_name: str | None = None
    """For a download."""
    headers: Mapping[str, str] = {}
    lend: tuple[str, Kit] | None = None
    """A device's token, and a kit that the room is to keep if that device is its host."""


class Request(NamedTuple):
    path: str
    """Under `api/`. With `{code}` in it, it is about a room."""
    answer: Callable[[Any, Any], Answer]
    """From what was sent, and the room's kit. Raises Refused."""
    largest_file: int | None = None
    """If a file is sent, it is cut off just past this many bytes."""
    message: type | None = None
    """If a message is sent, it is read as this."""
