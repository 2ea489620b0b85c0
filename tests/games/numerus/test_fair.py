import pytest
from msgspec.structs import replace

from numberplay.engine.inputs import Skip
from numberplay.games.numerus import fast, practice
from numberplay.games.numerus.brewing import Level
from numberplay.games.numerus.fair import FAST_LADDER, PRACTICE_LADDER, Handicap
from tests.games.numerus.tables import (
    BLUE,
    YELLOW,
    FastGame,
    PracticeGame,
    cards,
    potion,
    start,
)

TABLE = [(4, BLUE), (3, YELLOW), 1, 5, 2, 6]
POTIONS = [potion(7, points=2), potion(8, takes=3), potion(9), potion(6)]


def with_player(game, seat, **changes):
    table = game.state.table
    game.state = replace(
        game.state, table=table.with_player(seat, replace(table.players[seat], **changes))
    )


def far_ahead(game):
    with_player(game, 0, potions=(potion(9, points=5),) * 3)
    return game


def rules_of(game):
    return [player.rule for player in game.state.table.players]


@pytest.mark.parametrize("rules", [practice, fast])
def test_it_never_rigs_the_cards(rules):
    plain, fair = (rules.new(start(fair=on)).table for on in (False, True))
    assert replace(fair, settings=plain.settings) == plain


@pytest.mark.parametrize(
    ("fair", "levels"), [(False, ["standard"] * 2), (True, ["colour", "simplified"])]
)
def test_rules_follow_the_scores_only_with_fair_play_on(fair, levels):
    game = far_ahead(PracticeGame(TABLE, POTIONS, [1], fair=fair))
    game.idle_turns(2)
    assert [rule.level for rule in rules_of(game)] == levels


def test_level_scores_leave_the_hosts_rules_alone():
    game = PracticeGame(TABLE, POTIONS, [1], fair=True)
    before = rules_of(game)
    game.idle_turns(10)
    assert rules_of(game) == before


def test_it_never_changes_a_rule_in_the_middle_of_a_move_or_alters_the_points():
    game = far_ahead(PracticeGame(TABLE, POTIONS, [1], fair=True))
    game.idle_turns(1)
    rule = game.view(1).guide.rule
    for place in (0, 1):
        game.flip(place)
        assert game.view(1).guide.rule == rule
    game.claim()
    assert game.scores == [15, 2]


def test_reminders_show_only_cards_that_everyone_saw_and_only_to_the_helped_player():
    game = far_ahead(PracticeGame(TABLE, POTIONS, [1], fair=True))
    game.flip(2, 3)
    game.apply(Skip(0))
    assert [(each.place, each.card) for each in game.view(1).reminders] == [
        (3, *cards(5)),
        (2, *cards(1)),
    ]
    assert game.view(0).reminders == game.view().reminders == ()


def test_a_refilled_place_has_no_reminder():
    game = far_ahead(PracticeGame(TABLE, POTIONS, [1, 1], fair=True))
    game.claim(0, 1)
    game.time_out()
    assert (game.view(1).guide.rule.reminders, game.view(1).reminders) == (16, ())


def test_the_helped_child_still_does_the_sum():
    game = PracticeGame(TABLE, POTIONS, [1], fair=True)
    with_player(game, 0, handicap=Handicap(PRACTICE_LADDER.rungs[-3]))
    game.flip(0, 1)
    guide = game.view(0).guide
    assert (guide.rule.dots, guide.total, guide.slots) == (True, None, ())
    game.claim()
    assert (game.events[0].helped, game.events[0].level) == (True, Level.SIMPLIFIED)


@pytest.fixture
def head_start():
    game = FastGame(TABLE, POTIONS, [1, 1], fair=True)
    with_player(game, 0, handicap=Handicap(FAST_LADDER.rungs[3]))
    game.call(0, 7)
    return game


def test_a_call_within_the_head_start_takes_the_floor(head_start):
    head_start.wait(3000)
    head_start.call(1, 9)
    head_start.wait(250)
    assert head_start.phase.caller == 1


def test_after_the_head_start_the_waiting_call_takes_the_floor(head_start):
    head_start.wait(3750)
    assert (head_start.phase.caller, head_start.view().table.cards_left) == (0, 2)


def test_a_waiting_call_is_not_shown_to_the_others(head_start):
    assert (head_start.view(1).phase.calls, head_start.view(1).phase.until_ms) == ((), 0)
    assert head_start.view(0).phase.calls[0].number == 7


def test_in_the_fast_game_rules_change_only_after_a_claim():
    game = far_ahead(FastGame(TABLE, POTIONS, [1, 1, 1], fair=True))
    before = rules_of(game)
    game.wait(4000)
    game.take_floor(1, 7)
    assert rules_of(game) == before
    game.show(0, 1)
    leader, chaser = rules_of(game)
    assert (leader.call_delay_s > 0, chaser.call_delay_s, chaser.show_s) == (True, 0, 16)
