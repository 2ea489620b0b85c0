"""Logs for the operator, with nothing in them that a player sent."""

import logging
import re
import traceback
from collections.abc import Iterator

from numberplay.engine.refusals import Refused
from numberplay.storage.store import StoreError


class Discreet(logging.Formatter):
    """An error's own message may quote a name or a token, so only its kind and place are given."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        plain = logging.makeLogRecord({**vars(record), "exc_info": None, "exc_text": None})
        if isinstance(record.args, tuple):
            plain.args = tuple(map(_without_message, record.args))
        plain.msg = _without_message(record.msg)
        if record.name.partition(".")[0] != "numberplay":
            # Libraries add the values at hand: as arguments, in brackets, in quotes or below.
            words = re.split(r"""[\n(<'"]""", str(plain.msg))[0].strip()
            plain.msg, plain.args = re.sub(r"%\w", "...", words), ()
        error = record.exc_info[1] if record.exc_info else None
        return "\n".join([super().format(plain), *_trace(error, set())])


def _without_message(value: object) -> object:
    if isinstance(value, Refused):
        return f"Refused: {value.reason}"
    if isinstance(value, BaseException) and not isinstance(value, StoreError):
        return type(value).__qualname__
    return value


def _trace(error: BaseException | None, seen: set[int]) -> Iterator[str]:
    if error is None or id(error) in seen:
        return
    seen.add(id(error))
    yield from _trace(error.__cause__ or error.__context__, seen)
    for inner in error.exceptions if isinstance(error, BaseExceptionGroup) else ():
        yield from _trace(inner, seen)
    yield "Traceback (most recent call last):"
    yield from (frame.rstrip() for frame in traceback.format_tb(error.__traceback__))
    yield str(_without_message(error))


def start_logging(level: str) -> None:
    """Only our own lines go below warnings: the libraries' hold addresses and whole messages."""
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("numberplay").setLevel(level.upper())
