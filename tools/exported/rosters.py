from numberplay.rooms.players import LONGEST_NAME
from numberplay.rosters.preview import Preview
from numberplay.rosters.roster import LARGEST_ROSTER, RosterWishes
from numberplay.web.routes.sealing import SEALED, SealingKey

STRUCTS = [Preview, RosterWishes, SealingKey]
CONSTANTS = {
    "LARGEST_ROSTER": LARGEST_ROSTER,
    "LONGEST_ROSTER_NAME": LONGEST_NAME,
    "SEALED": SEALED,
}
