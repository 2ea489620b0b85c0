"""How a game of Numerus ends, and who did what well."""

from enum import auto

from msgspec import Struct

from numberplay.engine.standings import Ending, Merit, Side, Standings, final_standings
from numberplay.games.cards import Ingredient, Potion, PotionColour
from numberplay.games.numerus.brewing import find_brews, frost_last
from numberplay.games.numerus.table import Alchemist, Table


class NumerusEnding(Ending):
    NO_POTIONS = auto()
    NO_BREW = auto()
    NOT_FOUND = auto()
    TIME_LIMIT = auto()
    STOPPED = auto()


class NumerusMerit(Merit):
    BIGGEST_POTION = auto()
    LONG_SUMS = auto()
    EVERY_COLOUR = auto()
    POTIONS = auto()
    RIGHT_TOTALS = auto()
    TRIES = auto()
    CARDS_TURNED = auto()


class MissedBrew(Struct, frozen=True):
    potion: Potion
    cards: tuple[Ingredient, ...]


class Over(Struct, frozen=True, tag=True):
    ending: NumerusEnding
    missed: MissedBrew | None = None


def not_found(table: Table, most_cards: int | None = None) -> Over:
    """Nobody found the brew that remains, so it is shown."""
    seat = min(seat for seat in table.present if table.brewable_by([seat], most_cards))
    brews = find_brews(table.cards, table.open_potions, table.players[seat].rule.level, most_cards)
    potion, places = next(iter(brews.items()))
    return Over(NumerusEnding.NOT_FOUND, MissedBrew(potion, frost_last(map(table.card_at, places))))


def standings_at(table: Table, phase: object) -> Standings:
    sides = tuple([Side((seat,), player.points) for seat, player in enumerate(table.players)])
    if not isinstance(phase, Over):
        return Standings(sides)
    biggest = max((won.number for player in table.players for won in player.potions), default=0)
    merits = (_merits(player, biggest) for player in table.players)
    return final_standings(sides, phase.ending, merits)


def _merits(player: Alchemist, biggest: int) -> dict[Merit, int]:
    potions = player.potions
    return {
        NumerusMerit.BIGGEST_POTION: biggest
        if any(won.number == biggest for won in potions)
        else 0,
        NumerusMerit.LONG_SUMS: player.long_sums,
        NumerusMerit.EVERY_COLOUR: int({won.colour for won in potions} == set(PotionColour)),
        NumerusMerit.POTIONS: len(potions),
        NumerusMerit.RIGHT_TOTALS: player.right_totals,
        NumerusMerit.CARDS_TURNED: player.cards_turned,
        NumerusMerit.TRIES: player.tries,
    }
