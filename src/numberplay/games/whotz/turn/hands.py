"""Drawing tiles and putting them down again, from the lifted cover to the end of the turn."""

from msgspec.structs import replace

from numberplay.engine.units import GameMs, Seat
from numberplay.games.whotz.fouls import Foul
from numberplay.games.whotz.pictures.tray import Tray, tray_for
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
from numberplay.games.whotz.turn.calls import Working

TIMER_RUNS = 2
UNTIMED_CARDS = 4
MOST_SETS = 400
"""Far more than a turn has time for. It keeps endless passing from filling the store."""
DRAWS_FOR_PICTURES = 12
DRAWS_OF_A_COUNT = 2


def begin_describing(state: WhotzState, now: GameMs) -> WhotzState:
    playing = {state.describer, *state.guessers} - state.away - state.bots
    times = {state.members[seat].own.time for seat in playing}
    hand, state = _draw(state, now)
    if hand is None:
        return replace(state, phase=Reviewing(out_of_pictures=True))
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
    kept = replace(hand, guesses=(), clues=clues, tray=hand.tray and Tray((), ()))
    if hand.pictures and not working:
        total = state.sums.operation.total(hand.tiles)
        working = max(reversed(hand.pictures), key=lambda clue: clue.total == total).working
    played = PlayedSet(kept, outcome, took_ms, foul, by, working=working)
    supplies = state.supplies if played.scores else state.supplies.put_back(hand.tiles)
    state = replace(state, supplies=supplies, sets=(*state.sets, played))
    out_of_cards = len(state.sets) == (
        describing.cards or state.settings.untimed_cards or MOST_SETS
    )
    if outcome is Outcome.TIME or out_of_cards or not supplies.bag:
        return replace(state, phase=Reviewing())
    drawn, state = _draw(state, now)
    if drawn is None:
        return replace(state, phase=Reviewing(out_of_pictures=True))
    return replace(state, phase=replace(describing, hand=drawn))


def _draw(state: WhotzState, now: GameMs) -> tuple[Hand | None, WhotzState]:
    """No hand, if pictures can no longer describe what the bag lets out."""
    sums, settings, supplies = state.sums, state.settings, state.supplies
    drill, count, tray = settings.drill if sums.drilled else None, 0, None
    if not drill:
        count, supplies = supplies.count(settings.source, sums.most_tiles)
    for tries in range(DRAWS_FOR_PICTURES):
        # Tiles that no pictures could describe go back unseen, and in time fewer are drawn.
        fewer = max(1, count - tries // DRAWS_OF_A_COUNT)
        tiles, supplies = supplies.draw_for(drill) if drill else supplies.draw(fewer)
        if not state.in_pictures:
            break
        random, chance = supplies.chance.use()
        supplies, spent = replace(supplies, chance=chance), state.spent_kinds
        with_spent = not state.spared_fouls
        if tray := tray_for(
            tiles, sums.operation, settings.age, spent, random, with_spent=with_spent
        ):
            break
        supplies = supplies.put_back(tiles)
    else:
        return None, replace(state, supplies=supplies)
    known = len(tiles) == 1 or state.members[state.describer].own.shows_total
    count = len(tiles) if drill or tries else count
    hand = Hand(state.hands_drawn, count, tiles, now, total_known=known, tray=tray)
    return hand, replace(state, supplies=supplies, hands_drawn=hand.number + 1)
