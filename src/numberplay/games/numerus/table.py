"""The cards and the players around them: what the practice game and the fast game share."""

from collections.abc import Collection, Iterable
from functools import reduce
from operator import attrgetter

from msgspec import Struct, field
from msgspec.structs import replace

from numberplay.arithmetic.operations import Operation
from numberplay.engine.chance import Chance
from numberplay.engine.game import Start
from numberplay.engine.refusals import Reason, Refused
from numberplay.engine.tuples import put
from numberplay.engine.units import Seat, duration_ms
from numberplay.games.cards import Ingredient, Potion
from numberplay.games.numerus.brewing import any_brew, brewable, total_of
from numberplay.games.numerus.decks.deck import Deck
from numberplay.games.numerus.fair import Handicap, Ladder, Rule, rule_at
from numberplay.games.numerus.refusals import NumerusReason
from numberplay.games.numerus.settings import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    NumerusPlayer,
    NumerusSettings,
)

OPEN_POTIONS = 3
_POINTS = attrgetter("points")


class Alchemist(Struct, frozen=True):
    """A player, and what they have done so far."""

    own: NumerusPlayer
    potions: tuple[Potion, ...] = ()
    tries: int = 0
    right_totals: int = 0
    long_sums: int = 0
    cards_turned: int = 0
    handicap: Handicap = field(default=Handicap(), name="footing")
    """Under the name that stored games have for it."""

    @property
    def rule(self) -> Rule:
        return rule_at(self.handicap.rung, self.own)

    @property
    def points(self) -> int:
        return sum(map(_POINTS, self.potions))


class Table(Struct, frozen=True):
    settings: NumerusSettings
    slow: bool
    players: tuple[Alchemist, ...]
    slots: tuple[Potion | None, ...]
    potion_pile: tuple[Potion, ...]
    pile: tuple[Ingredient, ...]
    places: tuple[Ingredient | None, ...] = ()
    discards: tuple[Ingredient, ...] = ()
    away: frozenset[Seat] = frozenset()
    bots: frozenset[Seat] = frozenset()
    hurrying: frozenset[Seat] = frozenset()
    """Those who have tapped to get on."""
    operation: Operation = Operation.ADD

    @property
    def open_potions(self) -> list[Potion]:
        return [potion for potion in self.slots if potion]

    @property
    def cards(self) -> dict[int, Ingredient]:
        return {place: card for place, card in enumerate(self.places) if card}

    @property
    def present(self) -> frozenset[Seat]:
        return frozenset(range(len(self.players))) - self.away

    def wait_ms(self, seconds: float) -> int:
        return duration_ms(seconds, slow=self.slow)

    def card_at(self, place: int) -> Ingredient:
        if 0 <= place < len(self.places) and (card := self.places[place]):
            return card
        raise Refused(NumerusReason.NO_SUCH_CARD)

    def potion_at(self, slot: int) -> Potion:
        if 0 <= slot < len(self.slots) and (potion := self.slots[slot]):
            return potion
        raise Refused(NumerusReason.NO_SUCH_POTION)

    def total_at(self, places: Iterable[int]) -> int:
        return total_of(map(self.card_at, places), self.operation)

    def brewable_by(self, seats: Collection[Seat], most_cards: int | None = None) -> list[Potion]:
        """The open potions that any of these players could brew, each at their own level."""
        levels = {self.players[seat].rule.level for seat in seats}
        return brewable(self.cards.values(), self.open_potions, levels, most_cards)

    def anybody_could_brew(self, most_cards: int) -> bool:
        levels = {self.players[seat].rule.level for seat in self.present}
        return any_brew([*filter(None, self.places)], self.open_potions, levels, most_cards)

    def lay_card(self, place: int | None = None) -> "Table":
        """Lay the top card of the pile here, or in the first free place."""
        if place is None:
            place = (*self.places, None).index(None)
        return replace(self, places=put(self.places, place, self.pile[0]), pile=self.pile[1:])

    def with_player(self, seat: Seat, player: Alchemist) -> "Table":
        return replace(self, players=put(self.players, seat, player))

    def joined(self, own: NumerusPlayer) -> "Table":
        if len(self.players) == MOST_PLAYERS:
            raise Refused(Reason.TOO_MANY_PLAYERS, most=MOST_PLAYERS)
        own.check(self.settings)
        return replace(self, players=(*self.players, Alchemist(own)))

    def balanced(self, seats: Collection[Seat], ladder: Ladder) -> "Table":
        """With fair play on, these players' rules follow the scores. Only between their moves."""
        if not self.settings.fair:
            return self
        table, scores = self, [self.players[seat].points for seat in self.present]
        for seat in seats:
            player = self.players[seat]
            handicap = player.handicap.after(ladder.lead(player.points, scores), ladder)
            table = table.with_player(seat, replace(player, handicap=handicap))
        return table

    def adjusted(self, seat: Seat, own: NumerusPlayer) -> "Table":
        own.check(self.settings)
        return self.with_player(seat, replace(self.players[seat], own=own))


def set_table(start: Start[NumerusSettings, NumerusPlayer]) -> Table:
    """Both piles shuffled and three potions open."""
    if len(start.players) < FEWEST_PLAYERS:
        raise Refused(Reason.TOO_FEW_PLAYERS, least=FEWEST_PLAYERS)
    start.settings.check()
    deck: Deck = start.kit.cards_for(start.seed)
    random, _ = Chance(start.seed).use()
    potions = tuple(random.sample(deck.potions, len(deck.potions)))
    table = Table(
        start.settings,
        start.slow,
        players=(),
        slots=potions[:OPEN_POTIONS],
        potion_pile=potions[OPEN_POTIONS:],
        pile=tuple(random.sample(deck.ingredients, len(deck.ingredients))),
        bots=start.bots,
        operation=deck.operation,
    )
    return reduce(Table.joined, start.players, table)
