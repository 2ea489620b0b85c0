"""What a screen may know of a practice game. A face-down card is a place and nothing more."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from numberplay.engine.units import Seat
from numberplay.games.cards import Ingredient
from numberplay.games.numerus.brewing import FEWEST_CARDS, Level
from numberplay.games.numerus.claims import Verdict, judge
from numberplay.games.numerus.ending import Over
from numberplay.games.numerus.practice.state import MOST_OPEN, Lingering, PracticeState, Turning
from numberplay.games.numerus.table_view import Guide, TableView, table_view


class OpenCard(Struct, frozen=True):
    place: int
    card: Ingredient


class PracticeView(Struct, frozen=True, tag=True, omit_defaults=True):
    table: TableView
    phase: Turning | Lingering | Over
    turn: int
    active: Seat
    places: tuple[bool, ...]
    """Whether a card lies in each place."""
    opened: tuple[OpenCard, ...]
    may: tuple[Literal["flip", "claim"], ...]
    """What the active player can do. Whoever may claim may end the turn instead."""
    verdict: Verdict | None
    guide: Guide | None
    reminders: tuple[OpenCard, ...]
    """Cards that everyone has seen, shown again for fair play, or after a bot was hurried."""
    recipes: bool = False
    """Whether one of these seats has the colour level, and needs the potions' colours."""


def view(state: PracticeState, seats: frozenset[Seat]) -> PracticeView:
    table, phase = state.table, state.phase
    opened = () if isinstance(phase, Over) else phase.opened
    lying = [card is not None for card in table.places]
    may: list[Literal["flip", "claim"]] = []
    if isinstance(phase, Turning):
        if len(opened) < min(MOST_OPEN, sum(lying)):
            may.append("flip")
        if len(opened) >= FEWEST_CARDS:
            may.append("claim")
    public = PracticeView(
        table_view(table),
        phase,
        state.turn,
        state.active,
        places=tuple(lying),
        opened=tuple([OpenCard(place, card) for place in opened if (card := table.places[place])]),
        may=tuple(may),
        verdict=state.verdict,
        guide=None,
        reminders=(),
    )
    return add_own(state, public, seats) if seats else public


def add_own(state: PracticeState, public: PracticeView, seats: frozenset[Seat]) -> PracticeView:
    """Besides the recipes, only the active player sees more, and only while turning cards."""
    if any(state.table.players[seat].rule.level is Level.COLOUR for seat in seats):
        public = replace(public, recipes=True)
    if public.active not in seats or not isinstance(state.phase, Turning):
        return public
    opened = state.phase.opened
    guide = _guide(state, opened)
    glimpsed = 0 if opened or state.active in state.table.bots else state.glimpsed
    most = max(guide.rule.reminders, glimpsed)
    return replace(public, guide=guide, reminders=_reminders(state, opened, most) if most else ())


def _reminders(state: PracticeState, opened: tuple[int, ...], most: int) -> tuple[OpenCard, ...]:
    # Cards opened in this turn are at the front, and do not push a reminder out.
    places = state.seen[len(opened) :][:most]
    return tuple([OpenCard(place, state.table.card_at(place)) for place in places])


def _guide(state: PracticeState, opened: tuple[int, ...]) -> Guide:
    table, seat = state.table, state.active
    player = table.players[seat]
    if not (player.own.hints and opened):
        return Guide(seat, player.rule)
    slots = tuple(
        slot
        for slot, potion in enumerate(table.slots)
        if potion and not judge(table, seat, slot, opened).flaw
    )
    return Guide(seat, player.rule, table.total_at(opened), slots)
