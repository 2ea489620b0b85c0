"""Children come, go and move, and time is added, and no table loses its game."""

import pytest

from numberplay.rooms.changes.following import BOT_ID
from tests.classroom.school import NAMES, activity, score_once, scores


def guess_once(tablet):
    """In a game of Whotz that is all on this tablet."""
    child = tablet.match["lineup"][tablet.match["game"]["describer"]]
    tablet.play_as(child, "Lift", turn=0)
    hand = tablet.match["game"]["phase"]
    if not hand["total_known"]:
        tablet.play_as(child, "KeyTotal", hand=hand["hand"], total=sum(hand["peek"]["tiles"]))
    tablet.play_as(child, "GotIt", hand=hand["hand"])
    return tablet.match["game"]["turn_score"]


@pytest.mark.parametrize("turns", [1, 3, 4, 5])
def test_a_moved_child_joins_without_changing_a_score_or_whose_turn_it_is(school, turns):
    old, new = school.lesson(3, 3)
    for tablet in (old, *[new] * turns):
        score_once(school, tablet)
    before, game = (scores(old), [*scores(new), 0]), new.match["game"]
    school.teacher.do("MoveChild", child=2, table=2)
    assert (scores(old), scores(new)) == before
    assert [new.match["game"][key] for key in ("turn", "active")] == [game["turn"], game["active"]]
    order = [4, 5, 6, 2] * 2
    assert [score_once(school, new) for _ in range(4)] == order[turns % 3 :][:4]


def test_a_child_joins_a_fast_game(school):
    [tablet] = school.lesson(3, fast=True)
    school.server.advance(61)
    cards = tablet.match["game"]["table"]["cards_left"]
    school.teacher.do("MoveChild", child=20, table=1)
    assert (tablet.match["number"], tablet.match["lineup"]) == (1, [1, 2, 3, 20])
    assert tablet.match["game"]["table"]["cards_left"] == cards


def test_a_child_joins_the_smaller_team_in_the_middle_of_a_turn(school):
    [tablet] = school.lesson(5, topic="whotz-sums-to-10")
    caught = guess_once(tablet)
    school.teacher.do("MoveChild", child=20, table=1)
    game = tablet.match["game"]
    assert [team["seats"] for team in game["teams"]] == [[0, 1, 2], [3, 4, 5]]
    assert game["turn_score"] == caught > 0


def test_a_first_turn_of_whotz_is_not_lost_when_somebody_leaves(school):
    [tablet] = school.lesson(6, topic="whotz-sums-to-10")
    caught, game = guess_once(tablet), tablet.match["game"]
    school.teacher.do("TakeOut", child=game["teams"][game["team"]]["seats"][-1] + 1)
    assert (tablet.match["number"], tablet.match["game"]["turn_score"]) == (1, caught)
    assert school.teacher.view["tables"][0]["scored"]


def test_with_no_free_seat_a_moved_child_waits_and_the_game_goes_on(school):
    [tablet] = school.lesson(6)
    score_once(school, tablet)
    before = scores(tablet)
    school.teacher.do("TakeOut", child=6)
    school.teacher.do("MoveChild", child=20, table=1)
    assert (scores(tablet), school.standing("Tilly")) == (before, "waiting")
    school.teacher.do("DealAgain", table=1, deal=tablet.table["deal"])
    assert tablet.match["lineup"] == [1, 2, 3, 4, 5, 20]


@pytest.mark.parametrize("on_a_spare", [False, True])
def test_a_child_on_their_own_tablet_comes_back_to_their_seat_and_score(school, on_a_spare):
    own, *_ = school.lesson(1, 1, 1, 1, 1, 1)
    score_once(school, own)
    before, table = scores(own), own.table["number"]
    school.teacher.do("TakeOut", child=1)
    school.teacher.do("TakeOut", child=5)
    school.teacher.do("TakeOut", child=6)
    school.restart()
    back = school.tablet() if on_a_spare else own
    back.do("TapName", child=1)
    back.do("TabletReady")
    assert (back.table["number"], back.match["number"], scores(back)) == (table, 1, before)
    assert back.table["room"]["players"][0]["device"] == back.table["room"]["device"]


def test_a_table_whose_only_child_is_absent_keeps_its_game_for_them(school):
    [own] = school.lesson(1)
    score_once(school, own)
    before = scores(own)
    school.teacher.do("TakeOut", child=1)
    assert school.seating == {}
    school.tablet("Zoë", "Wren").do("TabletReady")
    school.server.advance(120)
    own.do("TapName", child=1)
    assert (own.match["lineup"], scores(own)) == ([1, BOT_ID], before)
    assert own.match["standings"]["ending"] is None


def test_a_child_who_was_absent_for_a_change_of_topic_plays_the_new_one(school):
    [own] = school.lesson(1)
    score_once(school, own)
    school.teacher.do("TakeOut", child=1)
    school.teacher.do("ChooseActivity", activity=activity("tens"), table=None)
    own.do("TapName", child=1)
    assert (own.table["room"]["kit_name"], scores(own)) == ("tens", [0, 0])


def test_a_kept_game_loses_the_name_of_a_child_who_is_deleted(school):
    [own] = school.lesson(1)
    score_once(school, own)
    school.teacher.do("TakeOut", child=1)
    school.teacher.do("DeleteChild", child=1)
    assert NAMES[0] not in repr(school.room(1))


@pytest.mark.parametrize("minutes", [10, None])
@pytest.mark.parametrize("turns_in_last_round", [1, 3])
def test_more_time_lets_a_table_play_on_with_its_scores(school, minutes, turns_in_last_round):
    [tablet] = school.lesson(3)
    school.teacher.do("LimitTime", minutes=1)
    school.server.advance(60)
    for _ in range(turns_in_last_round):
        score_once(school, tablet)
    before = scores(tablet)
    school.teacher.do("LimitTime", minutes=minutes)
    assert (scores(tablet), tablet.match["last_round"]) == (before, False)
    school.server.advance(3)
    for _ in range(4):
        score_once(school, tablet)
    assert (tablet.match["number"], tablet.match["standings"]["ending"]) == (1, None)


def test_a_fast_game_against_a_bot_plays_on_until_the_new_limit(school):
    [tablet] = school.lesson(1, fast=True)
    for _ in range(2):
        school.teacher.do("LimitTime", minutes=1)
        assert (tablet.match["standings"]["ending"], tablet.match["bots"]) == (None, [1])
        school.server.advance(75)
        assert (tablet.match["number"], tablet.match["standings"]["ending"]) == (1, "time_limit")


@pytest.mark.parametrize("turns_in_last_round", [1, 2])
def test_more_time_lets_whotz_play_another_round(school, turns_in_last_round):
    [tablet] = school.lesson(4, topic="whotz-doubles")

    def play_turn():
        game = tablet.match["game"]
        tablet.play_as(game["describer"] + 1, "Lift", turn=game["turn"])
        school.server.advance(60)
        tablet.play_as(tablet.match["game"]["phase"]["judges"][0] + 1, "Agree", turn=game["turn"])

    school.teacher.do("LimitTime", minutes=1)
    school.server.advance(60)
    for _ in range(turns_in_last_round):
        play_turn()
    school.teacher.do("LimitTime", minutes=10)
    school.server.advance(3)
    play_turn()
    assert (tablet.match["game"]["round"], tablet.match["standings"]["ending"]) == (1, None)
