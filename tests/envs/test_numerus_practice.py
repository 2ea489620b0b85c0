from random import Random

import pytest
from msgspec.structs import replace

from numberplay.envs.numerus_practice_v0 import env

END_TURN = 45


def started(**options):
    made = env(**options)
    made.reset(seed=1)
    return made


def legal(game):
    return game.last()[0]["action_mask"].nonzero()[0].tolist()


# Its tests import its own games in a way that it has deprecated. They also advise against
# observations that are dictionaries, which its own games with an action mask use.
@pytest.mark.filterwarnings("ignore:The old environment creation API")
@pytest.mark.filterwarnings(
    "ignore:Observation (is not a NumPy array|space for each agent probably)"
)
@pytest.mark.parametrize("levels", [["standard"] * 2, ["simplified", "standard", "colour"]])
def test_it_passes_pettingzoos_own_tests(levels):
    from pettingzoo.test import api_test, seed_test

    api_test(env(levels), num_cycles=1000)
    seed_test(lambda: env(levels), num_cycles=300)


def test_the_mask_allows_exactly_what_the_rules_do():
    game, random = started(), Random(0)
    for _ in range(60):
        allowed = legal(game)
        for action in set(range(-1, END_TURN + 2)) - set(allowed):
            with pytest.raises(ValueError, match=r"masked|Expected an action"):
                game.step(action)
        game.step(random.choice(allowed))


def test_an_observation_hides_what_a_player_cannot_see():
    game = started()
    game.step(0)
    before = [game.observe(agent)["observation"].tolist() for agent in game.agents]
    state = game.unwrapped._state
    table = replace(
        state.table,
        places=(state.table.places[0], *state.table.pile[:15]),
        pile=state.table.pile[::-1],
    )
    game.unwrapped._state = replace(state, table=table)
    assert [game.observe(agent)["observation"].tolist() for agent in game.agents] == before
    assert not game.observe("player_1")["action_mask"].any()


def test_an_agent_is_told_what_the_others_turned_over():
    game = started()
    for action in (2, 7, END_TURN):
        game.step(action)
    places = game.last()[0]["observation"][:168].reshape(42, 4)
    assert (game.agent_selection, places[:, 1].nonzero()[0].tolist()) == ("player_1", [2, 7])
    assert places[2, 1] == game.unwrapped._state.table.places[2].value


def test_rewards_add_up_to_the_points():
    game, random = started(levels=["simplified"] * 2, render_mode="ansi"), Random(0)
    earned = dict.fromkeys(game.agents, 0)
    for agent in game.agent_iter():
        _, reward, ended, cut_short, _ = game.last()
        earned[agent] += reward
        assert not cut_short
        game.step(None if ended else random.choice(legal(game)))
    assert sum(earned.values()) > 10
    assert f"Points: {[int(points) for points in earned.values()]}" in game.render()


def test_agents_that_never_claim_are_cut_short():
    game = started(max_steps=6)
    for action in (0, 1, END_TURN) * 2:
        game.step(action)
    assert game.truncations == {"player_0": True, "player_1": True}


@pytest.mark.parametrize("deck", ["take-away", "times-tables:12"])
def test_frost_and_products_stay_within_the_observation_space(deck):
    game, random, seen, rewards = started(deck=deck, max_steps=600), Random(0), set(), 0
    for agent in game.agent_iter():
        observed, reward, ended, cut_short, _ = game.last()
        assert game.observation_space(agent).contains(observed)
        seen, rewards = seen | {*observed["observation"].tolist()}, rewards + reward
        game.step(None if ended or cut_short else random.choice(legal(game)))
    assert (min(seen) < 0, rewards > 0) == (deck == "take-away", True)


def test_a_deck_that_cannot_be_used_is_named(tmp_path):
    (tmp_path / "ours.toml").write_text("format = 2")
    with pytest.raises(ValueError, match="deck_missing_field"):
        env(deck=tmp_path / "ours.toml")
    with pytest.raises(ValueError, match="got 'sums'"):
        env(deck="sums")
