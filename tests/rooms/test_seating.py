from random import Random

import pytest

from numberplay.engine.bots import Skill
from numberplay.games.numerus.decks.kit import ChosenDeck, ShippedDeck
from numberplay.games.numerus.practice.state import Flip
from numberplay.games.whotz.actions import Agree, GotIt, Lift, Pass
from numberplay.games.whotz.settings import Talk, WhotzPlayer, WhotzSettings
from numberplay.rooms import commands
from numberplay.rooms.codes import new_code, read_code
from numberplay.rooms.players import PlayerSetup, checked_name
from numberplay.rooms.setup import GameId, Setup
from tests.games.numerus.tables import COLOUR, SIMPLIFIED, NumerusPlayer
from tests.rooms.gathering import Gathering
from tests.support.play import refused


def test_codes_are_short_with_no_vowels_or_look_alikes():
    codes = {new_code(Random(seed), attempt=0) for seed in range(300)}
    assert {len(code) for code in codes} == {5}
    assert not set("".join(codes)) & set("AEIOUYLQV0123456789")
    assert len(new_code(Random(0), attempt=8)) == 9


@pytest.mark.parametrize("typed", ["bcdg", " B c D g ", "BC-DG", "\uff22\uff23\uff24\uff27"])
def test_codes_ignore_case_and_spaces(typed):
    assert read_code(typed) == "BCDG"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Mary \t Ann\n", "Mary Ann"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eMia\x00", "Mia"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
)
def test_a_name_is_tidied_and_otherwise_kept(typed, name):
    assert checked_name(typed) == name


@pytest.mark.parametrize("typed", ["", "   ", "\u200b\u200d", "\u3164", "\u0301"])
def test_a_name_that_shows_nothing_is_empty(typed):
    with refused("name_empty"):
        checked_name(typed)


def test_a_name_has_twenty_letters_at_most():
    assert checked_name("é" * 20)
    with refused("name_too_long", most=20):
        checked_name("é" * 21)


def test_no_two_players_are_shown_under_one_name():
    party = Gathering(players=1)
    for name in ("Mia", "mia", "Mia 2", "Mia 3", "Mia"):
        party.join(name)
    shown = [player.name for player in party.view().players[1:]]
    assert shown == ["Mia", "mia 2", "Mia 2 2", "Mia 3", "Mia 4"]


def test_a_room_holds_forty_players():
    party = Gathering(GameId.WHOTZ, players=40)
    with refused("room_full", most=40):
        party.join("One more")


def test_a_seatless_device_that_has_gone_makes_room_for_a_new_one():
    party = Gathering()
    for device in range(3, 65):
        party.arrive(device)
    party.drop(2)
    with refused("too_many_devices", most=64):
        party.arrive(65)
    party.drop(30)
    party.arrive(65)
    assert {2, 30, 65} & {device.id for device in party.room.devices} == {2, 65}


@pytest.mark.parametrize(
    "command",
    [
        commands.Configure(Setup(GameId.FAST)),
        commands.AdjustPlayer(2, PlayerSetup()),
        commands.MoveSeat(1, 2),
        commands.AddBot(Skill.EASY),
        commands.ChooseKit(ChosenDeck(ShippedDeck.TENS)),
        commands.Start(),
        commands.Pause(),
        commands.Resume(),
        commands.SkipPlayer(1),
        commands.EndGame(),
        commands.ToLobby(),
    ],
)
def test_only_the_host_has_the_controls(command):
    with refused("host_only"):
        Gathering().start().send(command, device=2)


def test_a_device_moves_and_removes_only_its_own_players():
    party = Gathering().start()
    for command in (commands.Play(1, 1, Flip(0, 0)), commands.Remove(1)):
        with refused("not_your_seat"):
            party.send(command, device=2)
    with refused("not_your_seat"):
        party.send(commands.Play(1, 2, Flip(0, 0)))


def test_a_childs_level_is_told_to_the_host_and_their_own_device_alone():
    party = Gathering(players=3)
    party.adjust(2, numerus=SIMPLIFIED)
    told = [party.view(device).players[1].own for device in (1, 2, 3, None)]
    assert [own and own.numerus for own in told] == [SIMPLIFIED, SIMPLIFIED, None, None]


def test_the_host_changes_a_level_during_a_game():
    party = Gathering().start()
    party.adjust(2, numerus=COLOUR)
    assert party.state.table.players[1].own == COLOUR


def test_there_is_one_leader():
    party = Gathering(GameId.FAST)
    for player in (1, 2):
        party.adjust(player, numerus=NumerusPlayer(leads=True))
    assert [player.own.numerus.leads for player in party.room.players] == [False, True]


def test_play_again_keeps_the_seats_and_levels_and_deals_anew():
    party = Gathering()
    party.adjust(2, numerus=COLOUR)
    first = party.start().state
    party.send(commands.EndGame())
    second = party.start().state
    assert (party.match.lineup, second.table.players) == ((1, 2), first.table.players)
    assert second.table.places != first.table.places
    with refused("too_late"):
        party.send(commands.Play(1, 1, Flip(0, 0)))


def test_a_room_switches_games_with_the_same_seats():
    party = Gathering(players=8).start()
    assert party.match.lineup == (1, 2, 3, 4, 5, 6)
    with refused("game_in_progress"):
        party.configure(game=GameId.WHOTZ)
    party.send(commands.EndGame())
    party.configure(game=GameId.WHOTZ)
    assert [side.seats for side in party.start().match.standings.sides] == [
        (0, 2, 4, 6),
        (1, 3, 5, 7),
    ]


def test_changing_the_number_of_teams_shares_the_players_out_again():
    party = Gathering(GameId.WHOTZ, players=6)
    party.configure(whotz=WhotzSettings(teams=3))
    assert [player.team for player in party.view().players] == [0, 1, 2, 0, 1, 2]
    with refused("bad_setting", setting="team"):
        party.adjust(1, whotz=WhotzPlayer(team=3))


def test_the_lobby_says_why_a_game_cannot_start():
    party = Gathering(GameId.WHOTZ, players=3, whotz=WhotzSettings(Talk.TYPED))
    assert party.view().cannot_start.reason == "too_few_players"
    party.join("Sibling", device=2)
    assert party.view().cannot_start.reason == "teammates_share_device"
    party.send(commands.MoveSeat(4, 3))
    assert party.view().cannot_start is None


def test_a_player_who_leaves_is_not_waited_for_and_is_gone_from_the_next_game():
    party = Gathering(players=3).start()
    party.send(commands.Remove(1))
    assert (party.state.active, party.match.hold) == (1, None)
    party.send(commands.EndGame())
    assert [player.id for player in party.start().view().players] == [2, 3]


def test_a_game_that_everybody_has_left_ends():
    party = Gathering().start()
    for player in (1, 2):
        party.send(commands.Remove(player))
    assert party.match.standings.ending == "stopped"


def test_a_lone_team_plays_against_its_own_best_score():
    settings = WhotzSettings(teams=1, turns=1, most_tiles=1, untimed_cards=3)
    party = Gathering(GameId.WHOTZ, whotz=settings)
    bests = []
    for guessed in (2, 1, 3, 0):
        bests.append(party.start().match.best_before)
        party.play(0, Lift(0))
        for hand in range(3):
            party.play(0, GotIt(hand) if hand < guessed else Pass(hand))
        party.play(1, Agree(0))
    assert bests == [None, 2, 2, 3]
    party.configure(whotz=WhotzSettings(teams=1))
    assert party.start().match.best_before is None


def test_records_hold_ids_and_never_names():
    party = Gathering().start()
    party.send(commands.EndGame())
    [record] = party.records
    assert (record.game, record.match, record.lineup) == ("numerus-practice", 1, (1, 2))
    assert record.event.ending == "stopped"
    assert "Player" not in repr(record)
