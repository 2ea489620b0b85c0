"""Why a class says no."""

from enum import auto

from numberplay.engine.refusals import Cause


class ClassReason(Cause):
    UNKNOWN_CLASS = auto()
    CLASS_UNREADABLE = auto()
    WRONG_KEY = auto()
    TEACHER_ONLY = auto()
    CLASS_FULL = auto()
    TITLE_TOO_LONG = auto()
    NAME_IN_CLASS = auto()
    NO_SUCH_CHILD = auto()
    NO_SUCH_TABLE = auto()
    NO_SUCH_LESSON = auto()
    NO_LESSON = auto()
    LESSON_OPEN = auto()
    NOBODY_IN = auto()
    TIME_IS_UP = auto()
    NAME_IN_USE = auto()
    NOT_IN_YET = auto()
    TABLET_FULL = auto()
    TABLE_FULL = auto()
    SHARES_TABLET = auto()
    DEVICE_REMOVED = auto()
