"""The one reader of class lists. Whatever goes in, only names come out.

Workbooks and long texts are read by running this module in a process of its own. Calamine ends the
process that it is in if it runs out of memory, and a busy thread would slow every room.
"""

import subprocess
import sys
import threading
from contextlib import suppress

import msgspec
from msgspec import Struct

from numberplay.engine.refusals import Refused
from numberplay.rosters.files.grid import too_spread_out
from numberplay.rosters.files.workbooks import OLE, ZIP
from numberplay.rosters.roster import LARGEST_ROSTER, MB, Roster, RosterFault, RosterWishes
from numberplay.rosters.sifting import sift

LARGEST_READ_IN_PLACE = 10_000
_PATIENCE_S = 15
_MOST_MEMORY = 400 * MB
_AT_ONCE = threading.Semaphore(2)


class _Answer(Struct, frozen=True):
    found: Roster | RosterFault
    details: dict[str, str | int] = {}


def read_roster(file: bytes, wishes: RosterWishes) -> Roster:
    """The names, or the columns to choose between. Anything else is refused."""
    if len(file) > LARGEST_ROSTER:
        raise Refused(RosterFault.ROSTER_TOO_LARGE, most=LARGEST_ROSTER // MB)
    if len(file) > LARGEST_READ_IN_PLACE or file.startswith((ZIP, OLE)):
        return _read_apart(file, wishes)
    return sift(file, wishes)


def _read_apart(file: bytes, wishes: RosterWishes) -> Roster:
    command = [sys.executable, "-P", "-m", __name__, msgspec.json.encode(wishes).decode()]
    try:
        with _AT_ONCE:
            done = subprocess.run(command, input=file, capture_output=True, timeout=_PATIENCE_S)
    except subprocess.TimeoutExpired:
        raise too_spread_out() from None
    if b"memory allocation" in done.stderr or b"MemoryError" in done.stderr:
        raise too_spread_out()
    if done.returncode:
        raise Refused(RosterFault.ROSTER_DAMAGED)
    answer = msgspec.json.decode(done.stdout, type=_Answer)
    if isinstance(answer.found, RosterFault):
        raise Refused(answer.found, **answer.details)
    return answer.found


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        # A core dump would put the whole list on disk.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))


def _answer(file: bytes, wishes: str) -> _Answer:
    try:
        return _Answer(sift(file, msgspec.json.decode(wishes, type=RosterWishes)))
    except Refused as refused:
        return _Answer(RosterFault(refused.reason), refused.details)


if __name__ == "__main__":
    _limit_memory()
    sys.stdout.buffer.write(msgspec.json.encode(_answer(sys.stdin.buffer.read(), sys.argv[1])))
