"""Claiming a potion with some cards, and what comes of it."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import astuple, replace

from numberplay.engine.tuples import put
from numberplay.engine.units import Seat
from numberplay.games.cards import Ingredient, Potion
from numberplay.games.numerus.brewing import FEWEST_CARDS, Flaw, flaw_in, frost_last, total_of
from numberplay.games.numerus.table import Table
from numberplay.records.events import BrewMissed, IngredientCard, PotionCard, PotionClaimed


class Verdict(Struct, frozen=True):
    """A claim worked out for everyone. It names no places, so it may outlast the cards' showing."""

    seat: Seat
    slot: int
    potion: Potion
    cards: tuple[Ingredient, ...]
    total: int
    """Below zero if there was too much frost, which a screen shows in its own way."""
    flaw: Flaw | None


def judge(table: Table, seat: Seat, slot: int, places: Sequence[int]) -> Verdict:
    potion = table.potion_at(slot)
    cards = frost_last(map(table.card_at, places))
    flaw = flaw_in(cards, potion, table.players[seat].rule.level)
    return Verdict(seat, slot, potion, cards, total_of(cards, potion.operation), flaw)


def carry_out(table: Table, verdict: Verdict, places: Sequence[int]) -> Table:
    """Count the try. If it brewed: hand the potion over, discard the cards, open a new potion."""
    player = table.players[verdict.seat]
    player = replace(
        player,
        tries=player.tries + 1,
        right_totals=player.right_totals + (verdict.total == verdict.potion.number),
    )
    if verdict.flaw:
        return table.with_player(verdict.seat, player)
    player = replace(
        player,
        potions=(*player.potions, verdict.potion),
        long_sums=player.long_sums + (len(places) > FEWEST_CARDS),
    )
    return replace(
        table.with_player(verdict.seat, player),
        slots=put(table.slots, verdict.slot, next(iter(table.potion_pile), None)),
        potion_pile=table.potion_pile[1:],
        places=tuple(None if at in places else card for at, card in enumerate(table.places)),
        discards=table.discards + verdict.cards,
    )


def recorded(table: Table, verdict: Verdict, took_ms: int) -> PotionClaimed:
    player, potion = table.players[verdict.seat], verdict.potion
    return PotionClaimed(
        verdict.seat,
        player.rule.level,
        PotionCard(*astuple(potion)),
        tuple(IngredientCard(card.value, card.colour) for card in verdict.cards),
        verdict.flaw,
        took_ms,
        helped=player.own.hints or player.rule.dots,
    )


def missed_brew(table: Table, seat: Seat, places: Sequence[int], took_ms: int) -> BrewMissed | None:
    """The best potion that these cards would have brewed for this player, had they claimed it."""
    verdicts = [judge(table, seat, slot, places) for slot, each in enumerate(table.slots) if each]
    brews = [verdict for verdict in verdicts if not verdict.flaw]
    if not brews:
        return None
    best = recorded(table, max(brews, key=lambda verdict: verdict.potion.points), took_ms)
    return BrewMissed(seat, best.level, best.potion, best.ingredients, took_ms, best.helped)
