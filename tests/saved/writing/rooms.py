"""Rooms that between them hold every stored tag and field, found by playing at random."""

from contextlib import suppress
from random import Random

import msgspec
from msgspec.structs import replace

from numberplay.arithmetic.fact_sets import FactSet
from numberplay.engine.bots import Skill
from numberplay.engine.refusals import Refused
from numberplay.games.numerus.bots.practice import PracticeMind
from numberplay.games.numerus.brewing import Level
from numberplay.games.numerus.decks.deck_maker import make_deck
from numberplay.games.numerus.decks.kit import ChosenDeck, ShippedDeck
from numberplay.games.numerus.hurry import Hurry
from numberplay.games.numerus.practice.state import EndTurn, Flip
from numberplay.games.numerus.settings import Dealer, NumerusPlayer, NumerusSettings, Pace
from numberplay.games.shop.settings import CheckTime, ShopPlayer, ShopRound, ShopSettings
from numberplay.games.whotz import actions
from numberplay.games.whotz.bots.mind import WhotzMind
from numberplay.games.whotz.facts import OwnFact
from numberplay.games.whotz.family.facts import Family
from numberplay.games.whotz.referee.knowledge.kinds import Kind
from numberplay.games.whotz.settings import Operation, Talk, TurnTime, WhotzPlayer, WhotzSettings
from numberplay.learning.knowledge import Knowledge
from numberplay.records.events import SumAnswered
from numberplay.rooms import commands
from numberplay.rooms.learner import Learner
from numberplay.rooms.players import Creature, Home
from numberplay.rooms.room import Bot
from numberplay.rooms.setup import GameId
from tests.family.children import after_days
from tests.games.random_play import RULES
from tests.rooms.gathering import Gathering, disturb, play_on
from tests.saved.shapes import found_in
from tests.saved.writing.family import DECKS

CLUES = ["legs on a spider plus legs on a dog", "half a dozen", "it is 14", "a kind of blue"]
KITS = [*map(ChosenDeck, DECKS), ChosenDeck(ShippedDeck.TIMES_TABLES, (7, 8)), ChosenDeck()]
LEARNER = after_days(Learner(1, "Ines", Creature.OWL, knowledge=Knowledge(7)), [1, 2], 15)
KNOWN = replace(LEARNER, practise=(FactSet.DOUBLES,), practise_until_day=9).known(3)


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
            pick([Talk.TYPED, *Talk]),
            teams,
            turns=2,
            untimed_cards=pick([None, 4]),
            ideas=True,
            picture_fouls=coin(),
            dots=coin(),
            bot_pictures=coin(),
        ),
        shop=ShopSettings(pick(list(ShopRound)), 1),
    )
    for _ in range(teams * 2 + coin() - people):
        party.send(commands.AddBot(pick(list(Skill))))
    for player in party.room.players[:people]:
        operation, time = pick([None, *Operation]), pick(list(TurnTime))
        whotz = WhotzPlayer(player.own.whotz.team, operation, pick([None, 2]), coin(), coin(), time)
        numerus = NumerusPlayer(pick(list(Level)), coin(), pick([8, None]), coin())
        shop = ShopPlayer(pick([(), (FactSet.BONDS_TO_10,)]), pick(list(CheckTime)), coin())
        party.adjust(player.id, numerus=numerus, whotz=whotz, shop=shop)
    party.send(commands.ChooseKit(pick(KITS)))
    party.step(commands.Lend("token 1", Family((OwnFact("Gran’s age", 71, Kind.AGE),))))
    if coin():
        at_home = replace(party.room.player(1), home=Home("gone", 1), joined_on=1, age=7)
        party.room = replace(party.room.with_player(at_home), occasion=pick([None, "a level"]))
        party.adjust(1)
        with suppress(Refused):
            party.step(commands.Sent(1, "other tab", 1, commands.Start(), known={1: KNOWN}))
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
        party = gathered([*GameId, GameId.WHOTZ][seed % 5], random)
        for _ in range(250):
            held = set(marks("room", party.room, shape))
            events = party.records[-4:]
            held.update(mark for each in events for mark in marks("event", each, shape))
            if held - seen:
                seen |= held
                found.append((held, party.room, events))
            party.room = replace(party.room, unfiled=party.room.unfiled[-2:])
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


def made_up_rooms():
    """What the types allow though play seldom or never stores it, in games that are over."""
    minds = {
        GameId.PRACTICE: PracticeMind(action=Hurry(1)),
        GameId.WHOTZ: WhotzMind(action=actions.Agree(1)),
    }
    helped = SumAnswered(0, "+", (2, 3), None, 5, True, 900, helped=True)
    for game, mind in minds.items():
        party = Gathering(game, 4).start()
        party.send(commands.EndGame())
        match = replace(party.room.match, bots=(Bot(1, Skill.EASY, mind),))
        yield replace(party.room, match=match), [replace(party.records[-1], event=helped)]
