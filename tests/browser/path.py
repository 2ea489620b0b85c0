"""A child who is already some way along the path."""

import json
from collections import Counter

from msgspec.structs import replace

from numberplay.family.keys import family_id
from numberplay.family.path.journey import Journey
from numberplay.live.families.stored import change
from tests.family.homes import Home


def child_at(house, screen, age=6, **journey):
    """Their id. The screen is given their family's key."""
    home = Home(house.server)
    child = home.add("Ines", age=age)

    def move_on(found):
        record = replace(found.household.child(child), journey=Journey(**journey))
        return found.household.with_child(record)

    house.server.run(change(house.server.store, Counter(), family_id(home.key), move_on))
    screen.page.add_init_script(f"localStorage['numberplay.familyKey'] = '{json.dumps(home.key)}'")
    return child
