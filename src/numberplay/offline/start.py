"""The worker's first import. msgspec, and so all the rest, can be found only after `start`."""

import gc
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from numberplay.offline.packs import Packs

if TYPE_CHECKING:
    from numberplay.offline.host import Host, JsBytes
    from numberplay.storage.browser.store import Database


def start(
    index: str, folder: str, fetch: Callable[[str], "JsBytes"], database: "Database"
) -> "Host":
    sys.meta_path.append(
        Packs(json.loads(index), Path(folder), lambda pack: fetch(pack).to_bytes())
    )
    gc.disable()  # What is imported stays to the end, so the collector need never look at it.
    from numberplay.offline.host import Host

    gc.freeze()
    gc.enable()
    return Host(database)
