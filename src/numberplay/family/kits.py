"""What a family has made to play with. Each device has a copy, and tells of its changes."""

from collections.abc import Collection, Iterable

import msgspec
from msgspec.structs import replace

from numberplay.engine.entry import Kit
from numberplay.engine.refusals import Refused
from numberplay.family.household import Household
from numberplay.family.refusals import FamilyReason

MOST_KIT_BYTES = 1_000_000


def with_kits(
    household: Household, added: Iterable[Kit], removed: Collection[Kit] = ()
) -> Household:
    kits = [kit for kit in household.kits if kit not in removed]
    for kit in (each.checked() for each in added):
        if kit not in kits:
            kits.append(kit)
    if len(msgspec.json.encode(kits)) > MOST_KIT_BYTES:
        raise Refused(FamilyReason.TOO_MUCH_KEPT)
    return replace(household, kits=tuple(kits))
