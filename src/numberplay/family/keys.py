"""A device's key to its family, the code that pairs another device, and where each leads."""

import hashlib
from random import Random

from numberplay.engine.refusals import Refused
from numberplay.family.refusals import FamilyReason
from numberplay.rooms.codes import new_secret, read_code

KEY_LENGTH = 20
"""About 85 bits."""
PAIRING_LENGTH = 12
"""About 51 bits, for a code that works once."""
PAIRING_MINUTES = 30

FAMILIES = "family/"
PAIRINGS = "pairing/"


def _hash(letters: str) -> str:
    return hashlib.sha256(f"family/{letters}".encode()).hexdigest()[:32]


def family_id(typed_key: str) -> str:
    """The store holds only this, from which the key cannot be worked out."""
    letters = read_code(typed_key)
    if len(letters) != KEY_LENGTH:
        raise Refused(FamilyReason.UNKNOWN_FAMILY)
    return _hash(letters)


def family_key(family: str) -> str:
    return FAMILIES + family


def log_key(family: str, child_id: int) -> str:
    return f"{FAMILIES}{family}/{child_id}"


def new_pairing_code(random: Random) -> str:
    return new_secret(random, PAIRING_LENGTH)


def is_pairing_code(typed: str) -> bool:
    return len(read_code(typed)) == PAIRING_LENGTH


def pairing_key(typed: str) -> str:
    return PAIRINGS + _hash(read_code(typed))


def room_stamp(seed: str) -> str:
    return _hash(seed)[:8]
