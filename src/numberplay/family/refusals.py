from enum import auto

from numberplay.engine.refusals import Cause


class FamilyReason(Cause):
    UNKNOWN_FAMILY = auto()
    """Also for a pairing code that is used up or too old."""
    FAMILY_KEY_CHANGED = auto()
    FAMILY_UNREADABLE = auto()
    FAMILY_FULL = auto()
    NOT_IN_FAMILY = auto()
    TOO_MUCH_KEPT = auto()
    FAMILY_FILE_TOO_LARGE = auto()
    FAMILY_FILE_FOREIGN = auto()
    FAMILY_FILE_DAMAGED = auto()
    FAMILY_FILE_NEWER = auto()
