"""Whotz bots in a room that is saved and read back after every step."""

from statistics import fmean

import pytest
from msgspec.structs import replace

from numberplay.arithmetic.operations import Operation
from numberplay.engine.bots import Skill
from numberplay.games.whotz.actions import (
    Agree,
    AskAgain,
    GiveClue,
    GotIt,
    Guess,
    KeyTotal,
    Lift,
)
from numberplay.games.whotz.bots.simulation import play_whotz, turns_in
from numberplay.games.whotz.facts import Difficulty, OwnFact
from numberplay.games.whotz.family.facts import Family
from numberplay.games.whotz.referee.guessing import guess
from numberplay.games.whotz.settings import Talk, WhotzSettings
from numberplay.games.whotz.state import Describing, Ready, Reviewing
from numberplay.games.whotz.topics import DRILLS
from numberplay.records.events import SetScored
from numberplay.rooms import commands
from numberplay.rooms.changes.timing import wake_at
from numberplay.rooms.setup import GameId
from tests.rooms.gathering import Gathering
from tests.support.play import refused

CHILD, BOT = 0, 1


def gathered(*skills, people=1, stand_ins=False, **settings):
    party = Gathering(GameId.WHOTZ, people, whotz=WhotzSettings(**settings), stand_ins=stand_ins)
    for skill in skills:
        party.send(commands.AddBot(skill))
    return party.start()


def hand(party):
    return party.state.phase.hand


def wait_until(party, holds, most_s=120):
    """Returns how many seconds it took."""
    since = party.now
    while not holds():
        assert party.now - since < most_s * 1000
        party.wait((wake_at(party.room) - party.now) / 1000)
    return (party.now - since) / 1000


def hold(party, *tiles):
    state = party.state.with_hand(replace(hand(party), tiles=tiles, total_known=True))
    party.room = replace(party.room, match=replace(party.room.match, state=state))


def child_guesses(**settings):
    party = gathered(Skill.EASY, teams=1, **settings)
    party.play(CHILD, Lift(0))
    wait_until(party, lambda: hand(party).clues)
    return party


def child_describes(*tiles, people=1, **settings):
    party = gathered(Skill.EASY, people=people, teams=1, timer_s=120, **settings)
    party.send(commands.SkipPlayer(people + 1))
    party.play(CHILD, Lift(0))
    hold(party, *tiles)
    return party


def say(party, clue):
    party.play(CHILD, GiveClue(hand(party).number, clue))


def test_a_bot_describes_first_and_waits_until_the_child_is_ready():
    party = gathered(Skill.EASY, teams=1)
    assert (party.state.describer, party.state.phase, wake_at(party.room)) == (BOT, Ready(), None)


def test_a_child_guesses_a_bots_clue_even_in_a_game_played_aloud():
    party = child_guesses()
    seen = party.match.game
    assert (seen.typed, seen.phase.role, seen.phase.peek) == (True, "guesser", None)
    party.play(CHILD, Guess(0, guess(seen.phase.clues[0]).answer))
    assert party.state.sets[0].scores


def test_a_bot_offers_another_description_when_the_guesser_is_stuck():
    party = child_guesses(untimed_cards=2)
    party.play(CHILD, AskAgain(0))
    assert wait_until(party, lambda: len(hand(party).clues) == 2) < 8
    party.play(CHILD, Guess(0, 999))
    assert wait_until(party, lambda: len(hand(party).clues) == 3) < 8
    assert wait_until(party, lambda: len(hand(party).clues) == 4) > 10
    assert {guess(clue).answer for clue in hand(party).clues} == {sum(hand(party).tiles)}
    assert (len(set(hand(party).clues)), wake_at(party.room)) == (4, None)
    party.play(CHILD, AskAgain(0))
    wait_until(party, lambda: party.state.sets)
    assert party.state.sets[0].outcome == "pass"


def test_a_run_of_wrong_guesses_does_not_put_the_next_clue_off():
    party = child_guesses()
    for total in (900, 800, 700, 600):
        party.play(CHILD, Guess(0, total))
        party.wait(2)
    assert len(hand(party).clues) > 1


def test_a_bot_passes_where_it_has_no_clue():
    huge = WhotzSettings(
        operation=Operation.MULTIPLY, most_tiles=6, lowest_tile=89, highest_tile=97
    )
    played = play_whotz(huge, [Skill.HARD] * 4, "1")
    sets = [each for turn in turns_in(played) for each in turn.sets]
    large = {each.outcome for each in sets if len(each.hand.tiles) > 4}
    assert "pass" in large <= {"pass", "time"}


def test_a_bot_guesses_and_shows_its_working():
    party = child_describes(5, 7)
    say(party, "legs on a spider plus legs on a dog")
    assert wait_until(party, lambda: party.state.sets) > 2
    last = party.match.game.phase.last
    assert (last.outcome, last.by) == ("guessed", BOT)
    assert [fact.value for fact in last.working.facts] == [8, 4]
    assert [(s.left, s.sign, s.right, s.result) for s in last.working.steps] == [(8, "plus", 4, 12)]


@pytest.mark.parametrize("clue", ["the thing we saw that day", "🐞🐞", "лапки у паука"])
def test_a_bot_that_does_not_understand_asks_for_another_clue(clue):
    party = child_describes(5, 7)
    for _ in range(14):
        say(party, clue)
        wait_until(party, lambda: hand(party).stuck == (BOT,))
    assert hand(party).guesses == ()
    say(party, "a dozen")
    wait_until(party, lambda: party.state.turn_score == 2)


def test_a_bot_goes_by_the_clue_and_not_by_the_tiles_and_never_counts():
    party = child_describes(20, 30)
    for clue in ("wheels on a bike", "sides on a triangle", "legs on a dog"):
        say(party, clue)
        wait_until(party, lambda: hand(party).stuck)
    assert [each.total for each in hand(party).guesses] == [2, 3]
    assert hand(party).guesses[0].working.facts[0].value == 2


def test_a_bot_never_sees_a_fouled_clue():
    party = child_describes(3, 5)
    party.send(commands.SkipPlayer(1))
    party.play(CHILD, Agree(0))
    party.adjust(1, whotz=replace(party.room.player(1).own.whotz, coached=True))
    party.send(commands.SkipPlayer(2))
    party.play(CHILD, Lift(1))
    hold(party, 3, 5)
    say(party, "the number of legs on a spider")
    party.wait(60)
    assert (party.state.sets, hand(party).stuck, hand(party).guesses) == ((), (), ())


def test_a_clue_for_a_bot_is_judged_in_english_on_any_device():
    party = child_describes(3, 7)
    party.play(CHILD, GiveClue(0, "ten", language="es"))
    assert party.state.sets[0].foul == "says_a_number"


def test_a_bot_lets_a_person_guess_first():
    party = child_describes(3, 5, people=2, talk=Talk.TYPED)
    say(party, "legs on a spider")
    assert wait_until(party, lambda: party.state.sets) > 8


def test_a_turn_stays_aloud_while_a_person_can_hear_it():
    party = child_describes(3, 5, people=2)
    assert not party.match.game.typed
    party.play(CHILD, GotIt(0))
    assert party.state.turn_score == 2


def test_a_bot_knows_the_familys_facts_from_the_moment_that_it_is_told():
    party = child_describes(20, 21)
    say(party, "Dad's age")
    wait_until(party, lambda: hand(party).stuck)
    party.step(commands.Lend("token 1", Family((OwnFact("Dad's age", 41),))))
    say(party, "Dad's age")
    wait_until(party, lambda: party.state.turn_score == 2)


def test_bots_agree_a_persons_score_after_time_to_read_it_and_leave_their_own_to_the_person():
    party = gathered(*[Skill.HARD] * 3, turns=1)
    while not party.match.standings.ending:
        team = party.state.team
        if team == 0:
            party.play(CHILD, Lift(party.state.turn))
        wait_until(party, lambda: isinstance(party.state.phase, Reviewing))
        if team == 0:
            assert wait_until(party, lambda: not isinstance(party.state.phase, Reviewing)) > 5
        else:
            assert (party.state.judges, wake_at(party.room)) == ({CHILD}, None)
            party.play(CHILD, Agree(party.state.turn))
    scored = [record for record in party.records if isinstance(record.event, SetScored)]
    assert party.match.standings.winners == (1,)
    assert {record.bots for record in scored} == {(1, 2, 3)}


def test_bots_go_on_after_restarts_as_they_would_have():
    steady, restarted = (gathered(*[Skill.MEDIUM] * 4, timer_s=45) for _ in range(2))
    for party in (steady, restarted):
        if party.state.team == 0:
            party.send(commands.SkipPlayer(1))
            party.play(CHILD, Lift(0))
    steady.wait(70)
    for _ in range(10):
        restarted.wait(7)
        restarted.step(commands.Reopen())
        restarted.arrive(1)
        restarted.wait(3)
    assert steady.state.turn_score > 3
    assert restarted.state == steady.state


@pytest.mark.parametrize("talk", Talk)
def test_a_bot_takes_over_from_an_absent_describer_who_comes_back_to_a_cover(talk):
    party = gathered(people=2, teams=1, talk=talk, stand_ins=True)
    party.play(0, Lift(0))
    party.drop(1)
    wait_until(party, lambda: hand(party).clues_given)
    assert party.view(2).match.game.typed
    party.arrive(1)
    assert (party.match.bots, party.match.game.phase.role) == ((), "covered")
    party.play(0, Lift(0))
    assert party.match.game.typed == (talk is not Talk.ALOUD)
    assert party.match.game.phase.peek.tiles == hand(party).tiles


def test_a_bot_stands_in_for_an_absent_guesser():
    party = gathered(people=2, teams=1, talk=Talk.TYPED, stand_ins=True)
    party.drop(2)
    party.wait(30)
    party.play(0, Lift(0))
    hold(party, 3, 5)
    say(party, "legs on a spider")
    wait_until(party, lambda: party.state.turn_score == 2)


def test_a_person_cannot_move_for_a_bot():
    party = child_guesses()
    with refused("not_your_seat"):
        party.send(commands.Play(1, 2, KeyTotal(0, 1)))
    assert isinstance(party.state.phase, Describing)


def clues_in(settings, games, skill=Skill.HARD):
    played = (play_whotz(settings, [skill] * 4, str(seed)) for seed in range(games))
    return [each for game in played for turn in turns_in(game) for each in turn.sets]


@pytest.mark.parametrize(
    ("age", "hardest"), [(6, Difficulty.EASY), (9, Difficulty.MEDIUM), (12, Difficulty.HARD)]
)
def test_a_bot_picks_facts_for_the_players_age(age, hardest):
    sets = clues_in(WhotzSettings(age=age), games=3)
    assert max(guess(clue).difficulty for each in sets for clue in each.hand.clues) == hardest


@pytest.mark.parametrize("topic", DRILLS)
def test_bots_play_every_topic_without_a_foul(topic):
    outcomes = [each.outcome for each in clues_in(WhotzSettings(topic=topic), 1, Skill.EASY)]
    assert "foul" not in outcomes
    assert outcomes.count("guessed") > 3 * outcomes.count("pass")


@pytest.mark.parametrize(("weaker", "stronger"), [("easy", "medium"), ("medium", "hard")])
def test_stronger_bots_score_more(weaker, stronger):
    skills = [Skill(weaker), Skill(stronger)] * 2
    games = [play_whotz(WhotzSettings(), skills, str(seed)).standings for seed in range(8)]
    means = [fmean(game.sides[team].score for game in games) for team in (0, 1)]
    assert means[1] > 1.1 * means[0]
