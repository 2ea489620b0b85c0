"""A class list's text."""

from numberplay.engine import text_files
from numberplay.engine.refusals import Refused
from numberplay.rosters.faults import RosterFault


def text_of(file: bytes) -> str:
    text = text_files.text_of(file)
    if text is None or text.startswith("{\\rtf"):
        raise Refused(RosterFault.ROSTER_NOT_A_LIST)
    return text
