"""Opening the shop, and everything that can happen in it."""

from msgspec.structs import replace

from numberplay.engine import inputs
from numberplay.engine.chance import Chance
from numberplay.engine.game import Needs, Start
from numberplay.engine.refusals import Reason, Refused, require_between
from numberplay.engine.units import OLDEST, YOUNGEST, GameMs, Seat, duration_ms
from numberplay.games.shop import serving, tables_check
from numberplay.games.shop.actions import KeyAnswer, PickFromTray, TellAge
from numberplay.games.shop.settings import MOST_PLAYERS, ShopPlayer, ShopSettings
from numberplay.games.shop.state import Counter, ShopEnding, ShopState
from numberplay.learning.knowledge import Knowledge
from numberplay.learning.summary import Summary
from numberplay.records.events import SumAnswered

LAST_ORDERS_S = 10


def new(start: Start[ShopSettings, ShopPlayer]) -> ShopState:
    if not start.players:
        raise Refused(Reason.TOO_FEW_PLAYERS, least=1)
    state, summaries = ShopState(start.settings, start.slow, Chance(start.seed)), start.summaries
    for seat, own in enumerate(start.players):
        state = _open_counter(state, own, summaries[seat] if seat < len(summaries) else None)
    return state


def _open_counter(state: ShopState, own: ShopPlayer, summary: Summary | None) -> ShopState:
    seat = len(state.counters)
    if seat - len(state.away) >= MOST_PLAYERS:
        raise Refused(Reason.TOO_MANY_PLAYERS, most=MOST_PLAYERS)
    if state.checking:
        random, chance = state.chance.use()
        to_come = tables_check.questions(random)
        counter = Counter(own, Knowledge(), to_come=to_come, sitting=random.getrandbits(30))
        state = replace(state, chance=chance)
    elif summary:
        counter = Counter(own, summary.knowledge, summary.practise, summary.day)
    else:
        counter = Counter(own, Knowledge())
    # Ticked sums need no age. Otherwise the first order waits for one.
    known = (
        counter.knowledge.age or counter.knowledge.answers or own.ticked or state.settings.ticked
    )
    if known or state.checking:
        return serving.next_order(state, seat, counter)
    return state.with_counter(seat, counter)


def apply(
    state: ShopState, happening: inputs.Input[ShopPlayer], now: GameMs
) -> tuple[ShopState, tuple[SumAnswered, ...]]:
    if isinstance(happening, inputs.PlayOn) and state.ending in (None, ShopEnding.TIME_LIMIT):
        return replace(state, closes_ms=None, ending=None), ()
    if state.ending:
        raise Refused(Reason.GAME_OVER)
    events: tuple[SumAnswered, ...] = ()
    match happening:
        case inputs.Act(seat, KeyAnswer() | PickFromTray() as action):
            state, events = serving.answer(state, seat, action, now)
        case inputs.Act(seat, TellAge(age)):
            state = _tell_age(state, seat, age)
        case inputs.Act():
            raise Refused(Reason.WRONG_GAME)
        case inputs.Timeout():
            state = _close(state, now)
        case inputs.Away() | inputs.Back():
            state = replace(
                state, away=inputs.away_after(state.away, happening, len(state.counters))
            )
        case inputs.Skip(seat):
            if state.checking or not state.counters[seat].order:
                raise Refused(Reason.NOTHING_TO_SKIP)
            state = serving.next_order(state, seat, state.counters[seat])
        case inputs.Adjust(seat, own):
            state = state.with_counter(seat, replace(state.counters[seat], own=own))
        case inputs.Join(own, summary):
            state = _open_counter(state, own, summary)
        case inputs.WrapUp() if state.closes_ms is None:
            state = replace(state, closes_ms=now + duration_ms(LAST_ORDERS_S, slow=state.slow))
        case inputs.Stop():
            state = replace(state, ending=ShopEnding.STOPPED)
    if not (state.ending or state.working):
        state = replace(state, ending=ShopEnding.CHECK_DONE)
    return state, events


def _tell_age(state: ShopState, seat: Seat, age: int) -> ShopState:
    counter = state.counters[seat]
    if counter.order or state.checking:
        raise Refused(Reason.TOO_LATE)
    require_between("age", age, YOUNGEST, OLDEST)
    return serving.next_order(state, seat, replace(counter, knowledge=Knowledge(age)))


def _close(state: ShopState, now: GameMs) -> ShopState:
    due_ms = deadline(state)
    if due_ms is None or now < due_ms:
        raise Refused(Reason.NOT_NOW)
    raced = due_ms == state.race_ends_ms
    return replace(state, ending=ShopEnding.RACE_RUN if raced else ShopEnding.TIME_LIMIT)


def deadline(state: ShopState) -> GameMs | None:
    ends = () if state.ending else (state.race_ends_ms, state.closes_ms)
    return min((each for each in ends if each is not None), default=None)


def needs(state: ShopState) -> Needs:
    """Nobody waits for anybody else."""
    return () if state.ending else (state.working,)


def begun(state: ShopState) -> bool:
    return any(each.last or (each.order and each.order.misses) for each in state.counters)
