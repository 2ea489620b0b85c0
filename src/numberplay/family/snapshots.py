"""A family as stored JSON."""

from numberplay.engine.snapshots import Snapshots
from numberplay.family.household import Household
from numberplay.family.refusals import FamilyReason

_SNAPSHOTS = Snapshots("household", Household, FamilyReason.FAMILY_UNREADABLE)

FORMAT = _SNAPSHOTS.format
encode_household = _SNAPSHOTS.encode
decode_household = _SNAPSHOTS.decode
