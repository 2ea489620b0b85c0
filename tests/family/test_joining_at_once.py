"""Two devices that each type the other's code at the same moment."""

import asyncio

from numberplay.family.keys import family_id
from numberplay.live.families.pairing import join


def test_two_families_that_join_each_other_become_one_with_every_child(server, new_home):
    phone, tablet = new_home(), new_home()
    phone.add("Ines")
    tablet.add("Tom")

    async def both():
        await asyncio.gather(
            *(
                join(server.store, server.service.counts, 0, family_id(own.key), other.key)
                for own, other in ((phone, tablet), (tablet, phone))
            )
        )

    server.run(both())
    assert sorted(phone.names) == sorted(tablet.names) == ["Ines", "Tom"]
