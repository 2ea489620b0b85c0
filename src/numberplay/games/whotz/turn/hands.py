"""Drawing tiles and putting them down again, from the lifted cover to the end of the turn."""

from msgspec.structs import replace

from numberplay.engine.units import GameMs, Seat
from numberplay.games.whotz.fouls import Foul
from numberplay.games.whotz.settings import TurnTime
from numberplay.games.whotz.state import (
    EARLIER_CLUES_READ,
    Describing,
    Hand,
    Outcome,
    PlayedSet,
    Reviewing,
    WhotzState,
)
from numberplay.games.whotz.topics import DRILLS
from numberplay.games.whotz.turn.calls import Working

TIMER_RUNS = 2
UNTIMED_CARDS = 4
MOST_SETS = 400
"""Far more than a turn has time for. It keeps endless passing from filling the store."""


def begin_describing(state: WhotzState, now: GameMs) -> WhotzState:
    playing = {state.describer, *state.guessers} - state.away - state.bots
    times = {state.members[seat].own.time for seat in playing}
    hand, state = _draw(state, now)
    if state.settings.untimed_cards:
        return replace(state, phase=Describing(hand, now, None))
    if TurnTime.UNTIMED in times:
        return replace(state, phase=Describing(hand, now, None, cards=UNTIMED_CARDS))
    run_ms = state.wait_ms(state.settings.timer_s) * (2 if TurnTime.DOUBLE in times else 1)
    return replace(state, phase=Describing(hand, now, now + TIMER_RUNS * run_ms))


def put_down(
    state: WhotzState,
    describing: Describing,
    outcome: Outcome,
    now: GameMs,
    *,
    foul: Foul | None = None,
    by: Seat | None = None,
    working: Working | None = None,
) -> WhotzState:
    """Set guessed tiles aside and return others to the bag. The next card follows at once."""
    hand = describing.hand
    took_ms = now - hand.since_ms
    # Once a turn has more clues than the referee reads, the review keeps one for each set.
    said = sum(len(each.hand.clues) for each in state.sets)
    clues = hand.clues if said < EARLIER_CLUES_READ else hand.clues[-1:]
    kept = replace(hand, guesses=(), clues=clues)
    played = PlayedSet(kept, outcome, took_ms, foul, by, working=working)
    supplies = state.supplies if played.scores else state.supplies.put_back(hand.tiles)
    state = replace(state, supplies=supplies, sets=(*state.sets, played))
    out_of_cards = len(state.sets) == (
        describing.cards or state.settings.untimed_cards or MOST_SETS
    )
    if outcome is Outcome.TIME or out_of_cards or not supplies.bag:
        return replace(state, phase=Reviewing())
    hand, state = _draw(state, now)
    return replace(state, phase=replace(describing, hand=hand))


def _draw(state: WhotzState, now: GameMs) -> tuple[Hand, WhotzState]:
    sums = state.sums
    if sums.topic:
        tiles, supplies = state.supplies.draw_for(DRILLS[sums.topic])
        count = len(tiles)
    else:
        count, supplies = state.supplies.count(state.settings.source, sums.most_tiles)
        tiles, supplies = supplies.draw(count)
    known = len(tiles) == 1 or state.members[state.describer].own.shows_total
    hand = Hand(state.hands_drawn, count, tiles, now, total_known=known)
    return hand, replace(state, supplies=supplies, hands_drawn=hand.number + 1)
