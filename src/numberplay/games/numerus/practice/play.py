"""The rules of the practice game."""

from typing import TypeAlias

from msgspec.structs import replace

from numberplay.engine import inputs
from numberplay.engine.game import Needs, Start
from numberplay.engine.refusals import Reason, Refused
from numberplay.engine.standings import Standings
from numberplay.engine.units import GameMs, Seat
from numberplay.games.numerus.brewing import FEWEST_CARDS
from numberplay.games.numerus.claims import carry_out, judge, missed_brew, recorded
from numberplay.games.numerus.decks.deck import Deck
from numberplay.games.numerus.ending import NumerusEnding, Over, not_found, standings_at
from numberplay.games.numerus.fair import PRACTICE_LADDER
from numberplay.games.numerus.hurry import GLANCE_S, LOOK_S, Hurry, asked_by, shown_until, unhurried
from numberplay.games.numerus.practice.state import (
    DRY_ROUNDS,
    FACE_DOWN_CARDS,
    MOST_OPEN,
    Claim,
    EndTurn,
    Flip,
    Lingering,
    PracticeState,
    Turning,
)
from numberplay.games.numerus.refusals import NumerusReason
from numberplay.games.numerus.settings import NumerusPlayer, NumerusSettings
from numberplay.games.numerus.table import set_table
from numberplay.records.events import BrewMissed, PotionClaimed

Applied: TypeAlias = tuple[PracticeState, tuple[PotionClaimed | BrewMissed, ...]]


def new(start: Start[NumerusSettings, NumerusPlayer]) -> PracticeState:
    if not suits_practice(start.kit.cards):
        raise Refused(NumerusReason.FAST_ONLY_DECK, most=MOST_OPEN)
    table = set_table(start)
    for _ in range(min(FACE_DOWN_CARDS, len(table.pile))):
        table = table.lay_card()
    return _settle(PracticeState(table, Turning(since_ms=0)))


def suits_practice(deck: Deck) -> bool:
    return all(potion.cards <= MOST_OPEN for potion in deck.potions)


def apply(state: PracticeState, happening: inputs.Input[NumerusPlayer], now: GameMs) -> Applied:
    table, phase = state.table, state.phase
    if isinstance(phase, Over):
        if isinstance(happening, inputs.PlayOn) and phase.ending is NumerusEnding.TIME_LIMIT:
            return _settle(replace(state, phase=Turning(since_ms=now), wrapping_up=False)), ()
        raise Refused(Reason.GAME_OVER)
    match happening:
        case inputs.Act(seat, Hurry(turn)):
            return _hurry(state, seat, now) if turn == state.turn else state, ()
        case inputs.Act(seat, action):
            return _act(state, seat, action, now)
        case inputs.Timeout():
            if not isinstance(phase, Lingering):
                raise Refused(Reason.NOT_NOW)
            return _next_turn(state, now), ()
        case inputs.Away() | inputs.Back():
            away = inputs.away_after(table.away, happening, len(table.players))
            state = replace(state, table=replace(table, away=away))
            if isinstance(phase, Turning) and state.active in away:
                return _next_turn(state, now), ()
            return _settle(state), ()
        case inputs.Skip(seat):
            if seat != state.active or not isinstance(phase, Turning):
                raise Refused(Reason.NOTHING_TO_SKIP)
            return _next_turn(state, now), ()
        case inputs.Adjust(seat, player):
            if seat == state.active and isinstance(phase, Turning) and phase.opened:
                raise Refused(Reason.MID_MOVE)
            return _settle(replace(state, table=table.adjusted(seat, player))), ()
        case inputs.Join(player):
            shift = (state.active - state.turn) % (len(table.players) + 1)
            return replace(state, table=table.joined(player), shift=shift), ()
        case inputs.Moved():
            return state, ()
        case inputs.WrapUp():
            return replace(state, wrapping_up=True), ()
        case inputs.PlayOn():
            return replace(state, wrapping_up=False), ()
        case inputs.Stop():
            return replace(state, phase=Over(NumerusEnding.STOPPED)), ()


def deadline(state: PracticeState) -> GameMs | None:
    return state.phase.until_ms if isinstance(state.phase, Lingering) else None


def begun(state: PracticeState) -> bool:
    return any(player.cards_turned for player in state.table.players)


def needs(state: PracticeState) -> Needs:
    return (frozenset({state.active}),) if isinstance(state.phase, Turning) else ()


def standings(state: PracticeState) -> Standings:
    return standings_at(state.table, state.phase)


def _act(state: PracticeState, seat: Seat, action: inputs.Action, now: GameMs) -> Applied:
    if not isinstance(action, Flip | Claim | EndTurn):
        raise Refused(Reason.WRONG_GAME)
    if seat != state.active:
        raise Refused(Reason.NOT_YOUR_TURN)
    turning = state.phase
    if action.turn != state.turn or not isinstance(turning, Turning):
        raise Refused(Reason.TOO_LATE)
    if isinstance(action, Flip):
        return _flip(state, turning, action.place), ()
    if len(turning.opened) < FEWEST_CARDS:
        raise Refused(NumerusReason.OPEN_TWO_FIRST)
    until_ms = shown_until(state.table, now, now, _least_look_s(state))
    state = replace(state, phase=Lingering(turning.opened, until_ms, now))
    took_ms = now - turning.since_ms
    if isinstance(action, EndTurn):
        missed = missed_brew(state.table, seat, turning.opened, took_ms)
        return state, (missed,) if missed else ()
    verdict = judge(state.table, seat, action.slot, turning.opened)
    event = recorded(state.table, verdict, took_ms)
    table = carry_out(state.table, verdict, turning.opened)
    return replace(state, table=table, verdict=verdict), (event,)


def _hurry(state: PracticeState, seat: Seat, now: GameMs) -> PracticeState:
    """A tap that comes too late, or in a person's turn, does nothing and is no mistake."""
    table, phase = asked_by(state.table, seat), state.phase
    if isinstance(phase, Lingering):
        until_ms = min(
            phase.until_ms, shown_until(table, phase.since_ms, now, _least_look_s(state))
        )
        return replace(state, table=table, phase=replace(phase, until_ms=until_ms))
    return replace(state, table=table) if state.active in table.bots else state


def _least_look_s(state: PracticeState) -> float:
    following = (state.active + 1) % len(state.table.players)
    return LOOK_S if {state.active, following} <= state.table.bots else GLANCE_S


def _flip(state: PracticeState, turning: Turning, place: int) -> PracticeState:
    state.table.card_at(place)
    if place in turning.opened:
        raise Refused(NumerusReason.ALREADY_OPEN)
    if len(turning.opened) == MOST_OPEN:
        raise Refused(NumerusReason.NO_FOURTH_CARD)
    player = state.table.players[state.active]
    player = replace(player, cards_turned=player.cards_turned + 1)
    return replace(
        state,
        table=state.table.with_player(state.active, player),
        phase=replace(turning, opened=(*turning.opened, place)),
        verdict=None,
        seen=(place, *[each for each in state.seen if each != place]),
    )


def _next_turn(state: PracticeState, now: GameMs) -> PracticeState:
    table, seats = state.table, len(state.table.players)
    if isinstance(state.phase, Lingering) and state.brewed:
        for place in state.phase.opened[: len(table.pile)]:
            table = table.lay_card(place)
        seen = tuple(place for place in state.seen if place not in state.phase.opened)
        state = replace(state, dry_since_turn=state.turn + 1, seen=seen)
    hurried_bot = bool(table.hurrying) and state.active in table.bots and not state.brewed
    glimpsed = len(state.phase.opened) if hurried_bot and isinstance(state.phase, Lingering) else 0
    state = replace(state, glimpsed=glimpsed)
    turn = state.turn + 1
    while (turn + state.shift) % seats in table.away:
        turn += 1
    new_round = (turn + state.shift) // seats > (state.turn + state.shift) // seats
    active = (turn + state.shift) % seats
    table = (table if active in table.bots else unhurried(table)).balanced(
        [active], PRACTICE_LADDER
    )
    state = _settle(replace(state, table=table, turn=turn, phase=Turning(since_ms=now)))
    if state.wrapping_up and new_round and not isinstance(state.phase, Over):
        return replace(state, phase=Over(NumerusEnding.TIME_LIMIT))
    return state


def _settle(state: PracticeState) -> PracticeState:
    """Before a turn's first card: see that somebody could brew, or end the game."""
    if not isinstance(state.phase, Turning) or state.phase.opened:
        return state
    table = state.table
    if not table.open_potions:
        return replace(state, phase=Over(NumerusEnding.NO_POTIONS))
    while not table.anybody_could_brew(MOST_OPEN):
        if not table.pile:
            return replace(state, phase=Over(NumerusEnding.NO_BREW))
        table = table.lay_card()
        state = replace(state, table=table, dry_since_turn=state.turn)
    if not table.pile and state.turn - state.dry_since_turn >= DRY_ROUNDS * len(table.players):
        return replace(state, phase=not_found(table, MOST_OPEN))
    return state
