"""Rooms that between them hold every stored tag and field, found by playing at random."""

from contextlib import suppress
from random import Random

import msgspec
from msgspec.structs import replace

from numberplay.engine.bots import Skill
from numberplay.engine.refusals import Refused
from numberplay.games.numerus.brewing import Level
from numberplay.games.numerus.deck_maker import make_deck
from numberplay.games.numerus.kit import ChosenDeck
from numberplay.games.numerus.practice.state import EndTurn, Flip
from numberplay.games.numerus.settings import Dealer, NumerusPlayer, NumerusSettings, Pace
from numberplay.games.whotz import actions
from numberplay.games.whotz.facts import OwnFact
from numberplay.games.whotz.family.facts import Family
from numberplay.games.whotz.referee.knowledge.kinds import Kind
from numberplay.games.whotz.settings import Operation, Talk, TurnTime, WhotzPlayer, WhotzSettings
from numberplay.rooms import commands
from numberplay.rooms.setup import GameId
from tests.rooms.gathering import Gathering
from tests.rooms.test_random_rooms import RULES, disturb, play_on
from tests.saved.shapes import found_in

CLUES = ["legs on a spider plus legs on a dog", "half a dozen", "it is 14", "a kind of blue"]


def gathered(game, random):
    pick, coin = random.choice, lambda: random.random() < 0.5
    teams, people = pick([(1, 1), (1, 2), (1, 2), (2, 2), (2, 4)])
    party = Gathering(
        game,
        people,
        str(random.random()),
        slow=random.random() < 0.1,
        time_limit_min=pick([None, None, 2]),
        stand_ins=coin(),
        numerus=NumerusSettings(2.5, pick(list(Dealer)), pick(list(Pace)), coin()),
        whotz=WhotzSettings(
            pick([Talk.TYPED, *Talk]), teams, turns=2, untimed_cards=pick([None, 4]), ideas=True
        ),
    )
    for _ in range(teams * 2 + coin() - people):
        party.send(commands.AddBot(pick(list(Skill))))
    for player in party.room.players[:people]:
        operation, time = pick([None, *Operation]), pick(list(TurnTime))
        whotz = WhotzPlayer(player.own.whotz.team, operation, pick([None, 2]), coin(), coin(), time)
        numerus = NumerusPlayer(pick(list(Level)), coin(), pick([8, None]), coin())
        party.adjust(player.id, numerus=numerus, whotz=whotz)
    if coin():
        party.send(commands.ChooseKit(ChosenDeck(make_deck("Ours", 6, 12, 2))))
    party.step(commands.Lend("token 1", Family((OwnFact("Gran’s age", 71, Kind.AGE),))))
    return party


def meddle(party, random):
    """Any move at all, as sensible play leaves much of the state empty."""
    match = party.room.require_playing()
    move = RULES[party.room.setup.game].wild(match.state, match.clock_ms, random)
    if isinstance(move, actions.GiveClue):
        move = replace(move, text=random.choice(CLUES))
    for seat in sorted(party.room.online_seats):
        with suppress(Refused):
            party.play(seat, move)


def marks(root, stored, shape):
    """Each path, with the member of its enum or else whether it is filled."""
    for path, value in found_in(root, msgspec.json.decode(msgspec.json.encode(stored))):
        if path in shape:
            is_member = isinstance(value, str) and repr(value) in shape[path]
            yield (path.rpartition(".")[2], value) if is_member else (path, bool(value))


def telling_rooms(shape):
    """Rooms and their latest events, each holding something that the others do not."""
    seen, found = set(), []
    for seed in range(150):
        random = Random(seed)
        party = gathered([*GameId, GameId.WHOTZ][seed % 4], random)
        for _ in range(250):
            held = set(marks("room", party.room, shape))
            events = party.records[-4:]
            held.update(mark for each in events for mark in marks("event", each, shape))
            if held - seen:
                seen |= held
                found.append((held, party.room, events))
            with suppress(Refused):
                moves = [play_on, meddle, lambda party, _: party.wait(1), disturb]
                random.choices(moves, [10, 5, 5, seed % 3])[0](party, random)
    while seen:
        held, room, events = max(found, key=lambda each: len(each[0] & seen))
        seen -= held
        yield room, events


def rare_rooms():
    """What random play does not come to: an unfound brew, the referee's details, a last call."""
    party = Gathering(GameId.PRACTICE)
    deck = make_deck("Short", 6, 8, 2)
    party.send(commands.ChooseKit(ChosenDeck(replace(deck, ingredients=deck.ingredients[::3]))))
    party.start()
    while party.room.playing:
        seat, turn = party.state.active, party.state.turn
        for move in (Flip(turn, 0), Flip(turn, 1), EndTurn(turn)):
            party.play(seat, move)
        party.wait(3)
    yield party.room, party.records

    settings = WhotzSettings(Talk.TYPED, 1, lowest_tile=3, highest_tile=4, untimed_cards=20)
    party = Gathering(GameId.WHOTZ, whotz=settings)
    party.adjust(1, whotz=WhotzPlayer(shows_total=True, coached=True))
    party.start().play(0, actions.Lift(0))
    while not (4 in (hand := party.state.phase.hand).tiles and len(hand.tiles) > 1):
        party.play(0, actions.Pass(hand.number))
    party.play(0, actions.GiveClue(hand.number, "legs on a dog plus days in a week"))
    yield party.room, party.records
    party.play(0, actions.GiveClue(hand.number, "legs on a spider"))
    party.play(0, actions.Pass(hand.number))
    party.play(0, actions.GiveClue(hand.number + 1, "legs on an ant"))
    yield party.room, party.records

    party = Gathering(GameId.WHOTZ, whotz=WhotzSettings(teams=1)).start()
    party.play(0, commands.Here(None))
    party.play(0, actions.Lift(0))
    party.wait(60)
    yield party.room, party.records
