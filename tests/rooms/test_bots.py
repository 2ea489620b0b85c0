import pytest
from msgspec.structs import replace

from numberplay.engine.bots import Skill
from numberplay.games.numerus.decks.deck import Deck
from numberplay.games.numerus.decks.kit import ChosenDeck, ShippedDeck
from numberplay.games.numerus.settings import Dealer, NumerusSettings
from numberplay.records.events import PotionClaimed
from numberplay.rooms import commands
from numberplay.rooms.changes.timing import wake_at
from numberplay.rooms.setup import GameId
from tests.games.numerus.tables import cards, potion
from tests.rooms.gathering import Gathering
from tests.support.play import refused


def with_bots(game, *skills, players=1, **setup):
    party = Gathering(game, players, **setup)
    for skill in skills:
        party.send(commands.AddBot(skill))
    return party


def claims(party):
    return [record for record in party.records if isinstance(record.event, PotionClaimed)]


def test_each_bot_is_a_named_creature_and_they_fill_only_free_seats():
    party = with_bots(GameId.PRACTICE, *Skill, Skill.EASY, Skill.HARD)
    bots = party.view().players[1:]
    assert len({bot.name for bot in bots}) == len({bot.creature for bot in bots}) == 5
    with refused("room_full", most=6):
        party.send(commands.AddBot(Skill.EASY))


def test_bots_do_not_play_without_a_person():
    party = with_bots(GameId.FAST, Skill.HARD, Skill.HARD, players=1).start()
    party.drop(1)
    assert wake_at(party.room) is None
    party.send(commands.Remove(1))
    assert party.match.standings.ending == "stopped"
    with refused("no_person"):
        party.start()


def test_bots_stay_when_the_room_changes_game():
    party = with_bots(GameId.PRACTICE, Skill.EASY, players=4)
    for game in (GameId.WHOTZ, GameId.FAST):
        party.configure(game=game)
        assert party.start().match.bots == (4,)
        party.send(commands.EndGame())


@pytest.mark.parametrize(("slow", "least_ms"), [(False, 700), (True, 1400)])
def test_a_bot_moves_at_a_pace_that_a_child_can_follow(slow, least_ms):
    party = with_bots(GameId.PRACTICE, Skill.HARD, slow=slow).start()
    gaps = []
    while not party.match.standings.ending:
        if wake_at(party.room) is None:
            party.send(commands.SkipPlayer(1))
        state, since = party.state, party.now
        while party.state == state and party.room.playing:
            party.wait((wake_at(party.room) - party.now) / 1000)
        gaps.append(party.now - since)
    assert len(gaps) > 50
    assert min(gaps[:-1]) >= least_ms


def test_a_bots_moves_are_recorded_as_a_bots():
    party = with_bots(GameId.FAST, Skill.HARD).start()
    party.wait(900)
    assert party.match.standings.winners == (1,)
    assert {(record.event.seat, record.bots) for record in claims(party)} == {(1, (1,))}


def test_a_bot_that_leads_deals():
    party = with_bots(GameId.FAST, Skill.EASY, numerus=NumerusSettings(dealer=Dealer.LEADER))
    party.adjust(2, numerus=replace(party.room.player(2).own.numerus, leads=True))
    party.start().wait(12)
    assert (len(party.state.table.pile) < 41, party.state.leader_idle) == (True, False)


def test_a_bot_goes_on_after_a_restart_as_it_would_have():
    steady, restarted = (with_bots(GameId.FAST, Skill.MEDIUM, Skill.EASY).start() for _ in range(2))
    steady.wait(200)
    for _ in range(10):
        restarted.wait(20)
        restarted.step(commands.Reopen())
        restarted.arrive(1)
        restarted.wait(3)
    assert len(claims(steady)) > 5
    assert restarted.state == steady.state


@pytest.mark.parametrize("game", [GameId.PRACTICE, GameId.FAST])
def test_a_bot_stands_in_after_the_wait_until_the_player_returns(game):
    party = Gathering(game, stand_ins=True).start()
    party.drop(2)
    if game is GameId.PRACTICE:
        party.send(commands.SkipPlayer(1))
    party.wait(29.9)
    assert party.match.bots == ()
    party.wait(25)
    player = party.state.table.players[1]
    assert (party.match.bots, player.cards_turned + player.tries > 0) == ((1,), True)
    party.arrive(2)
    assert party.match.bots == ()


def test_a_room_plays_the_deck_that_the_host_chose():
    party = Gathering()
    party.send(commands.ChooseKit(ChosenDeck(ShippedDeck.BONDS_TO_10)))
    assert {each.number for each in party.start().state.table.slots} == {10}
    with refused("game_in_progress"):
        party.send(commands.ChooseKit(ChosenDeck(ShippedDeck.TENS)))


def test_a_hosts_own_deck_is_checked_and_kept():
    party = Gathering()
    with refused("deck_unbrewable", index=1):
        party.send(commands.ChooseKit(ChosenDeck(Deck("Ours", (potion(9),), cards(1, 2)))))
    party.send(
        commands.ChooseKit(ChosenDeck(Deck("Ours", (potion(10, takes=4),), cards(1, 2, 3, 4))))
    )
    assert (party.view().own_kit_name, party.view().cannot_start.reason) == (
        "Ours",
        "fast_only_deck",
    )
    party.configure(game=GameId.FAST)
    assert party.start().state.table.slots == (potion(10, takes=4),)
