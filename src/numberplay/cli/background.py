"""Loading what a game needs while its players are still in the lobby."""

from collections.abc import Callable
from functools import cache
from threading import Thread


@cache
def once_in_background(work: Callable[[], None]) -> None:
    # A daemon that is inside a C++ library when Python exits would abort the process.
    Thread(target=work, daemon=False).start()
