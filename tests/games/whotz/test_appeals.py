"""People have the last word on the referee's fouls."""

import msgspec
import pytest
from msgspec.structs import replace

from numberplay.engine.bots import Skill
from numberplay.engine.inputs import Stop
from numberplay.games.numerus.decks.kit import ChosenDeck
from numberplay.games.whotz.actions import (
    Agree,
    Appeal,
    CallFoul,
    Decide,
    GiveClue,
    HostDecides,
    Lift,
)
from numberplay.games.whotz.fouls import Foul
from numberplay.games.whotz.settings import Talk, WhotzSettings
from numberplay.games.whotz.state import Ready, Reviewing
from numberplay.records.events import SetScored
from numberplay.rooms import commands
from numberplay.rooms.plan import Place, Plan
from numberplay.rooms.players import Creature, PlayerSetup
from numberplay.rooms.setup import GameId, Setup
from tests.games.whotz.garden import DESCRIBER, GUESSER, OPPONENT, WhotzGame
from tests.rooms.gathering import Gathering
from tests.support.play import refused

CLUE = "psst, the one before last"


@pytest.fixture
def game():
    """In its review. The referee stopped hand 0, and an opponent hand 1."""
    game = WhotzGame(talk=Talk.TYPED)
    game.lift(6, 8)
    game.say(CLUE)
    game.act(OPPONENT, CallFoul(1, Foul.SPLITS_DIGITS))
    game.time_out()
    return game


def test_an_appeal_shows_everybody_the_clue(game):
    assert b"psst" not in msgspec.json.encode([game.view(OPPONENT), game.view()])
    game.act(DESCRIBER, Appeal(0))
    for seats in ((OPPONENT,), (GUESSER,), ()):
        assert game.view(*seats).phase.sets[0].call.clue == CLUE


def test_an_awarded_set_scores_and_is_recorded_as_neither_guessed_nor_fouled(game):
    game.act(DESCRIBER, Appeal(0))
    game.act(OPPONENT, Decide(0, awarded=True))
    game.agree()
    first = next(event for event in game.events if isinstance(event, SetScored))
    assert (game.scores, first.outcome, first.foul, first.by) == ([2, 0], "awarded", None, None)
    assert game.state.supplies.bag == WhotzGame().state.supplies.bag
    game.apply(Stop())
    merits = [each.merit for each in game.standings.praise]
    assert (merits[DESCRIBER], merits[GUESSER]) == ("described", "joined_in")


@pytest.mark.parametrize("seat", [OPPONENT, DESCRIBER])
def test_a_foul_stands_if_opponents_say_so_or_the_appeal_is_taken_back(game, seat):
    game.act(DESCRIBER, Appeal(0))
    game.act(seat, Decide(0, awarded=False))
    with refused("too_late"):
        game.act(DESCRIBER, Appeal(0))
    game.agree()
    assert (game.scores, game.events[-3].outcome, game.phase) == ([0, 0], "foul", Ready())


def test_only_the_describer_appeals_and_only_against_the_referee(game):
    with refused("not_your_turn"):
        game.act(GUESSER, Appeal(0))
    for action in (Appeal(1), Appeal(2), Decide(0, awarded=True)):
        with refused("no_such_set"):
            game.act(DESCRIBER, action)


@pytest.mark.parametrize(
    ("seat", "decide"), [(DESCRIBER, Decide), (GUESSER, Decide), (DESCRIBER, HostDecides)]
)
def test_while_there_are_opponents_nobody_else_awards_a_set(game, seat, decide):
    game.act(DESCRIBER, Appeal(0))
    with refused("opponents_only"):
        game.act(seat, decide(0, awarded=True))


def test_an_agreed_score_waits_20_seconds_for_an_appeal(game):
    game.agree()
    game.wait(19_000)
    game.agree()
    assert isinstance(game.phase, Reviewing)
    game.wait(1000)
    assert game.state.team == 1


@pytest.mark.parametrize("order", [(DESCRIBER, OPPONENT), (OPPONENT, DESCRIBER)])
def test_a_describer_with_no_appeal_keeps_nobody_waiting(game, order):
    for seat in order:
        assert game.state.team == 0
        game.act(seat, Agree(0))
    assert game.state.team == 1


def test_an_appeal_holds_the_review_until_it_is_answered(game):
    game.agree()
    game.act(DESCRIBER, Appeal(0))
    game.wait(600_000)
    with refused("appeal_open"):
        game.agree()


def to_an_appeal(party):
    """Plays until a person's clue has been stopped, and lets bots have their time to agree."""
    party.wait(3)
    if party.state.describer in party.state.bots:
        party.send(commands.SkipPlayer(party.room.match.lineup[party.state.describer]))
    describer = party.state.describer
    party.play(describer, Lift(party.state.turn))
    hand = party.state.phase.hand.number
    party.play(describer, GiveClue(hand, CLUE))
    party.wait(300)
    party.play(describer, Appeal(hand))
    return hand


@pytest.mark.parametrize(("teams", "bots"), [(1, 0), (2, 2)])
def test_the_host_decides_where_no_person_is_an_opponent(teams, bots):
    settings = WhotzSettings(Talk.TYPED, teams, most_tiles=1)
    party = Gathering(GameId.WHOTZ, 0, whotz=settings)
    for device in (2, 3):
        party.arrive(device)
        party.join(f"Player {device}", device)
    for _ in range(bots):
        party.send(commands.AddBot(Skill.HARD))
    for player in party.room.players:
        party.adjust(player.id, whotz=replace(player.own.whotz, team=int(bool(player.bot))))
    party.arrive(1)
    party.start()
    if party.state.team:
        party.wait(100)
        party.play(0, Agree(0))
    hand = to_an_appeal(party)
    with refused("opponents_only"):
        party.play(1, Decide(hand, awarded=True))
    party.send(commands.HostPlay(1, HostDecides(hand, awarded=True)))
    assert party.state.turn_score == 1

    party.drop(1)
    party.play(1, Decide(hand, awarded=False))
    assert party.state.turn_score == 0, "without its host, the team decides"


@pytest.mark.parametrize("children", [1, 2])
def test_at_a_class_table_with_no_opponents_the_team_decides(children):
    setup = Setup(GameId.WHOTZ, whotz=WhotzSettings(Talk.TYPED, teams=1, most_tiles=1))
    places = tuple(
        Place(
            child=n,
            name=f"Child {n}",
            creature=Creature.FOX,
            own=PlayerSetup(),
            token_hash=f"token {n}",
        )
        for n in range(2, 2 + children)
    )
    party = Gathering(GameId.WHOTZ, 0)
    party.step(commands.Follow(Plan(1, setup, ChosenDeck(), places, playing=True)))
    for place in places:
        party.arrive(place.child)
    hand = to_an_appeal(party)
    decider = min(party.state.people_guessing, default=party.state.describer)
    assert party.match.game.phase.deciders == (decider,)
    party.play(decider, Decide(hand, awarded=True))
    party.play(decider, Agree(party.state.turn))
    assert party.state.teams[0].score == 1
