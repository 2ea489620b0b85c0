from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from numberplay.engine.inputs import Act, Timeout
from numberplay.games.numerus.brewing import Level
from numberplay.games.numerus.ending import Over
from numberplay.games.numerus.practice import play
from numberplay.games.numerus.practice.state import Claim, Flip
from numberplay.games.numerus.settings import NumerusPlayer
from numberplay.records.events import GameEnded, Record
from numberplay.reports.moves import Tally, read_records
from numberplay.rooms.setup import GameId
from tests.games.numerus.tables import start
from tests.reports.lessons import (
    AVA,
    LEO,
    MIA,
    claim,
    keyed,
    mia_after,
    miss,
    report_of,
    scored,
)


def test_errors_of_total_count_and_colour_are_told_apart():
    mia = mia_after(
        [
            claim(MIA, 4, 3),
            *[miss(MIA, 4, 4)] * 2,
            *[claim(MIA, 5, 3, takes=3)] * 3,
            *[claim(MIA, 5, 1, mixed=False)] * 4,
        ]
    )
    assert mia.alone == Tally(brewed=1, wrong_total=2, wrong_count=3, wrong_colour=4)
    assert (mia.alone.right_sums, mia.alone.sums) == (8, 10)


def test_a_wrong_count_or_colour_is_a_right_answer_to_the_sum():
    [fact] = mia_after([claim(MIA, 5, 3, takes=3), claim(MIA, 3, 5, mixed=False)]).facts
    assert (str(fact.sum), fact.finding.right, fact.finding.answers) == ("5 + 3", 2, 2)


@pytest.mark.parametrize("shown", [(), (4,), (4, 2)])
def test_a_call_with_cards_still_to_pick_is_no_evidence_of_a_sum(shown):
    mia = mia_after([claim(MIA, *shown, needs=9, takes=3, game=GameId.FAST)])
    assert (mia.alone, mia.facts) == (Tally(unfinished=1), ())


@pytest.mark.parametrize(
    ("shown", "game"), [((4, 2), GameId.PRACTICE), ((4, 2, 1), GameId.FAST), ((6, 5), GameId.FAST)]
)
def test_any_other_wrong_total_is_a_miss(shown, game):
    mia = mia_after([claim(MIA, *shown, needs=9, takes=3, game=game)])
    assert mia.alone == Tally(wrong_total=1)


def test_only_the_first_answer_to_a_hand_of_tiles_counts():
    tries = [keyed(MIA, 7, 8, answer=n, took_ms=n * 100) for n in (54, 55, 56)]
    others = keyed(LEO, 7, 8)
    assert mia_after([tries[0], others, *tries[1:]]).alone == Tally(keyed_wrong=1)


def test_the_same_tiles_drawn_again_are_a_new_question():
    passed_then_again = [keyed(MIA, 7, 8, answer=54, took_ms=5000), keyed(MIA, 7, 8, took_ms=2000)]
    mia = mia_after([*passed_then_again, keyed(MIA, 7, 8, took_ms=2500)])
    assert mia.alone == Tally(keyed_wrong=1, keyed_right=2)


def test_a_guessed_set_is_credited_to_its_describer_and_its_guesser():
    records = [scored(MIA, LEO), scored(MIA, LEO, helped=True), scored(MIA, AVA, "foul")]
    mia, leo, ava = report_of(records).children
    assert (mia.alone, mia.helped) == (Tally(described=1), Tally(described=1))
    assert (leo.alone, ava.lessons) == (Tally(guessed=2), 0)


def test_what_a_bot_did_in_a_childs_seat_is_left_out():
    records = [
        replace(miss(MIA, 4, 3), bots=(1,)),
        replace(keyed(MIA, 2, 3), bots=(0,)),
        replace(scored(MIA, LEO), bots=(0,)),
    ]
    report = report_of(records)
    assert report.children[0].lessons == 0
    assert (report.alone, report.facts) == (Tally(guessed=1), ())


def test_a_deleted_childs_moves_change_nothing():
    kept = [claim(MIA, 4, 3), miss(LEO, 2, 2)]
    gone = [miss(44, 4, 3), keyed(44, 2, 3), scored(44, 45)]
    assert report_of(kept + gone) == report_of(kept)


def test_helped_moves_are_counted_apart_and_prove_nothing():
    mia = mia_after([claim(MIA, 4, 3, helped=True)] * 5 + [miss(MIA, 4, 3, helped=True)])
    assert (mia.alone, mia.helped) == (Tally(), Tally(brewed=5, wrong_total=1))
    assert mia.facts == mia.strands == ()


def test_damaged_events_are_counted_and_the_rest_reported():
    ended = Record(0, "whotz", 1, (MIA,), GameEnded("stopped", ()))
    seatless = msgspec.json.encode(replace(claim(MIA, 1, 1), lineup=()))
    report = report_of(
        [b"{", b'{"event": 3}', b'{"game": "\xff"}', ended, seatless, claim(MIA, 4, 3)]
    )
    assert (report.unreadable, report.alone) == (3, Tally(brewed=1))


def test_a_real_game_played_at_random_is_reported_as_the_game_itself_counted_it():
    random, lineup, records = Random(1), (MIA, LEO, AVA), []
    state = play.new(start([NumerusPlayer(level) for level in Level]))
    while not isinstance(state.phase, Over) and state.turn < 600:
        seat, turn = state.active, state.turn
        for place in random.sample(list(state.table.cards), 2):
            state, _ = play.apply(state, Act(seat, Flip(turn=turn, place=place)), 0)
        slot = random.choice([at for at, potion in enumerate(state.table.slots) if potion])
        state, events = play.apply(state, Act(seat, Claim(turn=turn, slot=slot)), 0)
        records += [Record(0, GameId.PRACTICE, 1, lineup, event) for event in events]
        state, _ = play.apply(state, Timeout(), 0)
    reported = [child.alone for child in report_of(records).children]
    assert [(each.sums, each.right_sums, each.brewed) for each in reported] == [
        (player.tries, player.right_totals, len(player.potions)) for player in state.table.players
    ]
    assert all(each.brewed and each.wrong_total for each in reported)


@pytest.mark.parametrize("damage", [b'"\xff"', b"[" * 10**5], ids=["not UTF-8", "too deep"])
def test_an_event_is_passed_over_however_it_is_damaged(damage):
    assert read_records([b'{"game":' + damage, b'{"other":' + damage]) == []
