import sys
from pathlib import Path

from tests.support.command import run

SCRIPT = """
from concurrent.futures import ThreadPoolExecutor
from numberplay.games.whotz.referee import guessing
from numberplay.games.whotz.referee.knowledge import index
from numberplay.games.whotz.referee import loading
from numberplay.games.whotz.referee.reading import spelling

def loaded():
    caches = index.shipped_knowledge, spelling.vocabulary
    return [each.cache_info().currsize for each in caches]

import numberplay.cli.main
print(loaded())
with ThreadPoolExecutor() as pool:
    warming = pool.submit(loading.warm_up)
    print(guessing.guess("half a century").answer)
    warming.result()
print(loaded())
"""


def test_the_facts_load_not_at_start_up_but_on_warming_while_clues_are_read():
    assert run("-c", SCRIPT, command=[sys.executable]).stdout == "[0, 0]\n50\n[1, 1]\n"


def test_a_game_of_numerus_loads_nothing_of_the_referee():
    script = """
import sys
import numberplay.live.service, numberplay.web.app
from tests.rooms.gathering import Gathering

Gathering().start().wait(60)
print([name for name in sys.modules if "referee" in name or name.startswith("rapidfuzz")])
"""
    assert (
        run("-c", script, command=[sys.executable], cwd=Path(__file__).parents[4]).stdout == "[]\n"
    )
