"""One suite that every rule set passes."""

from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from numberplay.engine.game import Start
from numberplay.engine.inputs import Act, Away, Back, PlayOn, Timeout
from numberplay.engine.refusals import Refused
from numberplay.rooms.catalogue import GameState
from tests.games.random_play import OTHER_OPERATIONS, RULE_SETS, any_input, seat_count
from tests.support.play import Play

MOST_STEPS = 5000

every_rule_set = pytest.mark.parametrize(
    "rule_set", [*RULE_SETS, *OTHER_OPERATIONS], ids=lambda each: each.name
)


def check_state(rule_set, state, random):
    rules = rule_set.rules
    assert rule_set.pieces(state) == rule_set.all_pieces(state), "pieces are conserved"
    assert msgspec.json.decode(msgspec.json.encode(state), type=GameState) == state

    seats = frozenset(s for s in range(seat_count(rule_set, state)) if random.random() < 0.3)
    twin = rule_set.with_other_secrets(state, seats, random)
    assert rules.view(twin, seats) == rules.view(state, seats), "secrets stay out of views"

    waits = rules.deadline(state) is not None or rules.needs(state)
    assert bool(waits) == (rules.standings(state).ending is None), "a game waits for something"
    assert all(rules.needs(state))


@every_rule_set
@settings(max_examples=40)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_random_play_keeps_every_promise_and_ends(rule_set, data, seed):
    rules, random, away = rule_set.rules, Random(seed), set()
    start = Start(*data.draw(rule_set.setups()), str(seed), rule_set.kit, slow=seed % 5 == 0)
    game = Play(rules, rules.new(start))
    for _ in range(MOST_STEPS):
        check_state(rule_set, game.state, random)
        if game.standings.ending:
            assert len(game.standings.praise) == seat_count(rule_set, game.state)
            if game.standings.ending != "time_limit" or random.random() < 0.3:
                return
            game.apply(PlayOn())
            assert game.standings.ending != "time_limit", "more time lets it go on"
            continue
        happening = any_input(rule_set, game.state, game.now, random)
        if isinstance(happening, Act) and happening.seat in away:
            happening = Back(happening.seat)  # As a room does, when their device connects.
        left_ms = 900 if game.left_ms is None else max(0, game.left_ms)
        game.now += left_ms if happening == Timeout() else min(left_ms, random.randrange(900))
        before, saved = game.state, msgspec.json.encode(game.state)
        try:
            game.apply(happening)
        except Refused:
            assert msgspec.json.encode(before) == saved, "a refusal changes nothing"
            continue
        reloaded = msgspec.json.decode(saved, type=GameState)
        assert rules.apply(reloaded, happening, game.now)[0] == game.state, "it resumes alike"
        if isinstance(happening, Away | Back):
            (away.add if isinstance(happening, Away) else away.discard)(happening.seat)
    pytest.fail("The game did not end")
