from numberplay.family.path.journey import LEVELS_IN_STOP
from numberplay.family.path.levels import MOST_COMPANIONS
from numberplay.family.path.places import GUESTS
from numberplay.family.path.prizes import Prize
from numberplay.family.path.views import JourneyView

UNIONS = {"Prize": Prize}
STRUCTS = [JourneyView]
CONSTANTS = {"LEVELS_IN_STOP": LEVELS_IN_STOP, "MOST_COMPANIONS": MOST_COMPANIONS, "GUESTS": GUESTS}
