import json

import pytest

from tests.support.command import run


@pytest.mark.parametrize(("game", "bots"), [("whotz --pictures", 4), ("numerus-fast", 2)])
def test_without_players_the_fewest_medium_bots_play(game, bots):
    line = ["simulate", *game.split(), "--json", "--games", "1", "--seed", "1"]
    named = run(*line, "--players", ",".join(["medium"] * bots))
    assert json.loads(run(*line).stdout) == json.loads(named.stdout)
