import asyncio

import pytest

from tests.faults.crashes import crash
from tests.faults.tables import Doubled, Lost

pytestmark = pytest.mark.slow


def test_no_move_is_lost_or_doubled_and_every_game_finishes(tmp_path):
    played = asyncio.run(crash(tmp_path, kills=5))
    assert played["games"] >= 5
    assert played["resends"] > 0


@pytest.mark.parametrize(
    ("sabotage", "finding"), [("answer_before_writing", Lost), ("forget_command_numbers", Doubled)]
)
def test_the_crash_test_catches_a_server_that_does_not_keep_its_word(tmp_path, sabotage, finding):
    with pytest.raises(finding):
        asyncio.run(crash(tmp_path, kills=20, sabotage=sabotage))
