"""The worker's first import."""

import gc
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from numberplay.offline.host import Host
    from numberplay.storage.browser.store import Database


def start(database: "Database") -> "Host":
    gc.disable()  # What is imported stays to the end, so the collector need never look at it.
    from numberplay.offline.host import Host

    gc.freeze()
    gc.enable()
    return Host(database)
