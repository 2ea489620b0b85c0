"""What a screen may know of a fast game: everything but the piles and other players' rules."""

from msgspec import Struct

from numberplay.engine.units import Seat
from numberplay.games.cards import Ingredient
from numberplay.games.numerus.fast.state import Calling, FastPhase, FastState, Looking, Showing
from numberplay.games.numerus.table_view import Guide, TableView, table_view


class FastView(Struct, frozen=True, tag=True):
    table: TableView
    phase: FastPhase
    floor: int
    places: tuple[Ingredient | None, ...]
    most_places: int
    """The whole deck. A screen plans this many places, so that cards stay where they are."""
    silent: tuple[Seat, ...]
    leader: Seat | None
    leader_deals: bool
    """False while the game deals for a leader who has stopped, or gone."""
    guides: tuple[Guide, ...]


def view(state: FastState, seats: frozenset[Seat]) -> FastView:
    table = state.table
    return FastView(
        table_view(table),
        _phase(state.phase, seats),
        state.floor,
        table.places,
        most_places=len(table.cards) + len(table.pile) + len(table.discards),
        silent=tuple(sorted(state.silent)),
        leader=state.leader,
        leader_deals=state.leader_deals,
        guides=tuple(_guide(state, seat) for seat in sorted(seats)),
    )


def _phase(phase: FastPhase, seats: frozenset[Seat]) -> FastPhase:
    """Until a call takes the floor it is the caller's alone, or a head start would be a copy."""
    if not isinstance(phase, Calling):
        return phase
    own = tuple(call for call in phase.calls if call.seat in seats)
    return Calling(own, phase.until_ms if own else 0)


def _guide(state: FastState, seat: Seat) -> Guide:
    table, phase = state.table, state.phase
    own, rule = table.players[seat].own, table.players[seat].rule
    if own.hints and isinstance(phase, Looking):
        brewable = table.brewable_by([seat])
        slots = tuple(slot for slot, potion in enumerate(table.slots) if potion in brewable)
        return Guide(seat, rule, slots=slots)
    if own.hints and isinstance(phase, Showing) and phase.caller == seat and phase.picked:
        return Guide(seat, rule, table.total_at(phase.picked))
    return Guide(seat, rule)
