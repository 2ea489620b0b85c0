"""Numerus tables laid out by hand."""

from msgspec.structs import replace

from numberplay.engine.game import Start
from numberplay.games.cards import Ingredient, IngredientColour, Potion, PotionColour
from numberplay.games.numerus import fast, practice
from numberplay.games.numerus.brewing import Level
from numberplay.games.numerus.decks.kit import ChosenDeck
from numberplay.games.numerus.fast.dealing import look
from numberplay.games.numerus.fast.state import Call, Show
from numberplay.games.numerus.practice.state import Claim, EndTurn, Flip
from numberplay.games.numerus.settings import NumerusPlayer, NumerusSettings
from tests.support.play import Play

SIMPLIFIED, STANDARD, COLOUR = (NumerusPlayer(level) for level in Level)
RED, YELLOW, BLUE = IngredientColour

FILE = """format = 1
name = "Zoë’s"
potions = [
  { number = 7, cards = 2, colour = "green", points = 1, copies = 2 },
  { number = 8, cards = 2, colour = "green", points = 3 },
]
ingredients = [
  { value = 4, colour = "blue", copies = 2 },
  { value = 3, colour = "yellow" },
]
"""


def cards(*values):
    """Each is a value, which is red, or a value and a colour."""
    pairs = (each if isinstance(each, tuple) else (each, RED) for each in values)
    return tuple(Ingredient(*pair) for pair in pairs)


def potion(number, takes=2, colour=PotionColour.GREEN, points=1):
    return Potion(number, takes, colour, points)


def start(players=(STANDARD,) * 2, seed="seed", slow=False, **settings):
    return Start(NumerusSettings(**settings), players, seed, ChosenDeck(), slow)


def _laid(state, table, potions, pile):
    laid = replace(
        state.table,
        slots=tuple(potions[:3]),
        potion_pile=tuple(potions[3:]),
        places=cards(*table),
        pile=cards(*pile),
    )
    return replace(state, table=laid)


class PracticeGame(Play):
    def __init__(self, table, potions, pile=(), players=(STANDARD,) * 2, slow=False, **settings):
        state = practice.new(start(players, slow=slow, **settings))
        super().__init__(practice, _laid(state, table, potions, pile))

    def flip(self, *places):
        for place in places:
            self.act(self.state.active, Flip(self.state.turn, place))

    def claim(self, *places, slot=0):
        self.flip(*places)
        self.act(self.state.active, Claim(self.state.turn, slot))

    def end_turn(self):
        self.act(self.state.active, EndTurn(self.state.turn))

    def idle_turns(self, count):
        for _ in range(count):
            self.flip(*list(self.state.table.cards)[:2])
            self.end_turn()
            self.time_out()


class FastGame(Play):
    def __init__(self, table, potions, pile=(), players=(STANDARD,) * 2, slow=False, **settings):
        state = fast.new(start(players, slow=slow, **settings))
        super().__init__(fast, look(_laid(state, table, potions, pile), 0))

    def call(self, seat, number, ago_ms=0):
        self.act(seat, Call(number, seen_ms=0, reaction_ms=self.now - ago_ms))

    def take_floor(self, seat, number):
        self.call(seat, number)
        self.time_out()

    def show(self, *places):
        self.act(self.phase.caller, Show(self.state.floor, places))

    def claim(self, seat, number, *places):
        self.take_floor(seat, number)
        self.show(*places)
        verdict = self.phase.verdict
        self.time_out()
        return verdict
