"""A deck, and what makes one playable."""

from msgspec import Struct

from numberplay.arithmetic.operations import Operation
from numberplay.engine.refusals import Refused
from numberplay.engine.text import tidy
from numberplay.games.cards import Ingredient, Potion
from numberplay.games.numerus.brewing import FEWEST_CARDS, Level, brewable
from numberplay.games.numerus.refusals import DeckFault

LONGEST_NAME = 40
PILE_SIZES = {"potion": (1, 36), "ingredient": (FEWEST_CARDS, 60)}
RANGES = {"number": (1, 300), "cards": (FEWEST_CARDS, 6), "points": (1, 5)}
HIGHEST_VALUE = 100


class Deck(Struct, frozen=True):
    name: str
    potions: tuple[Potion, ...]
    ingredients: tuple[Ingredient, ...]

    @property
    def operation(self) -> Operation:
        return self.potions[0].operation

    @property
    def has_frost(self) -> bool:
        return any(card.value < 0 for card in self.ingredients)

    def check(self) -> None:
        if not 0 < len(self.name) <= LONGEST_NAME or self.name != tidy(self.name):
            raise Refused(DeckFault.DECK_NAME, most=LONGEST_NAME)
        piles: dict[str, tuple[Potion | Ingredient, ...]]
        piles = {"potion": self.potions, "ingredient": self.ingredients}
        for pile, cards in piles.items():
            check_pile_size(pile, len(cards))
            for index, card in enumerate(cards, 1):
                check_card(pile, index, card, self.operation)
        for index, potion in enumerate(self.potions, 1):
            check_brewable(index, potion, self.ingredients)


def check_pile_size(pile: str, size: int) -> None:
    least, most = PILE_SIZES[pile]
    if not least <= size <= most:
        raise Refused(DeckFault.DECK_PILE_SIZE, pile=pile, size=size, least=least, most=most)


def check_card(
    pile: str, index: int, card: Potion | Ingredient, operation: Operation, *, frost: bool = True
) -> None:
    if isinstance(card, Potion) and card.operation is not operation:
        raise Refused(DeckFault.DECK_MIXED, index=index)
    adds = operation is Operation.ADD
    if isinstance(card, Ingredient) and -HIGHEST_VALUE <= card.value < 0 and not (adds and frost):
        fault = DeckFault.DECK_FROST_FORMAT if adds else DeckFault.DECK_TIMES_FROST
        raise Refused(fault, index=index)
    values = -HIGHEST_VALUE if adds and frost else 0, HIGHEST_VALUE
    for field, (least, most) in (RANGES | {"value": values}).items():
        if not least <= getattr(card, field, least) <= most:
            details = {"least": least, "most": most}
            raise Refused(DeckFault.DECK_NUMBER, pile=pile, index=index, field=field, **details)


def check_brewable(index: int, potion: Potion, ingredients: tuple[Ingredient, ...]) -> None:
    if not brewable(ingredients, [potion], [Level.STANDARD]):
        raise Refused(
            DeckFault.DECK_UNBREWABLE, index=index, number=potion.number, cards=potion.cards
        )
