"""How wall time becomes game time.

At most one thing runs at once: the countdown, else the wait for an absent player, else a last
call, else the game's clock. In a pause, or with nobody there, nothing does.
"""

from msgspec.structs import replace

from numberplay.engine import inputs
from numberplay.rooms.changes import last_call
from numberplay.rooms.changes.absence import COUNTDOWN_MS, give_up_on, take_roll
from numberplay.rooms.changes.matches import Log, feed, play_bot
from numberplay.rooms.players import Player
from numberplay.rooms.room import HOST_DEVICE, Match, Room

PULSE_MS = 5000
"""While a timer runs, a room wakes at least this often: a crash gives back no more time."""
UNATTENDED_MS = 3000
"""A room that wakes this late was not being run: a closed lid, or a stopped machine."""


MOST_DEADLINES_AT_ONCE = 1000
"""Far more than one pulse holds. A faulty game must not hang the other rooms."""


def wake_at(room: Room) -> int | None:
    due_ms = _due_in_ms(room)
    when_ms = None if due_ms is None else room.stepped_ms + due_ms
    host_ms = room.host_awaited_until_ms
    if host_ms is not None and not room.host_gone and room.playing and room.attended:
        return host_ms if when_ms is None else min(host_ms, when_ms)
    return when_ms


def advance(room: Room, now_ms: int, log: Log) -> Room:
    """Let time pass until now, with each deadline met at its own moment."""
    elapsed_ms = max(0, now_ms - room.stepped_ms)
    due_ms = _due_in_ms(room)
    room = replace(room, stepped_ms=now_ms)
    if room.match and due_ms is not None and elapsed_ms > due_ms + UNATTENDED_MS:
        return replace(room, match=replace(room.match, countdown_ms=COUNTDOWN_MS))
    for _ in range(MOST_DEADLINES_AT_ONCE):
        if due_ms is None or due_ms > elapsed_ms:
            return _elapse(room, elapsed_ms)
        room = take_roll(_meet_deadline(_elapse(room, due_ms), log), log)
        elapsed_ms -= due_ms
        due_ms = _due_in_ms(room)
    raise RuntimeError("A deadline was met and did not move on")


def may_skip_countdown(room: Room) -> bool:
    """Whoever races another person, or looks at another screen, is owed a fair start."""
    match, people = room.require_playing(), _people(room)
    if room.plan or any(each.device != HOST_DEVICE for each in people):
        return False
    racing = not room.game.has_turns and len(room.game.rules.standings(match.state).sides) > 1
    return len(people) == 1 or not racing


def resume(room: Room) -> Room:
    """Ends a pause, or else the countdown after it. Somebody alone needs no countdown."""
    match = room.require_playing()
    if may_skip_countdown(room) and (not match.paused or len(_people(room)) == 1):
        match = replace(match, countdown_ms=0)
    return replace(room, match=replace(match, paused=False))


def _people(room: Room) -> list[Player]:
    players = map(room.player, room.require_playing().lineup)
    return [each for each in players if not (each.bot or each.left)]


def _attended(room: Room) -> Match | None:
    match = room.match
    return match if match and not (match.over or match.paused) and room.attended else None


def _due_in_ms(room: Room) -> int | None:
    if not (match := _attended(room)):
        return None
    if match.countdown_ms:
        return match.countdown_ms
    if match.wait:
        return min(match.wait.left_ms, PULSE_MS)
    if call := match.last_call:
        return min(call.left_ms, last_call.UNNOTICED_MS) if call.seats & room.online_seats else 0
    deadline = room.game.rules.deadline(match.state)
    if match.bots or match.stand_ins_due or match.limit_ms is not None:
        move = match.next_bot_move
        others = (deadline, match.limit_ms, move and move[0], *match.stand_ins_due.values())
        deadline = min((each for each in others if each is not None), default=None)
    return None if deadline is None else min(max(0, deadline - match.clock_ms), PULSE_MS)


def _elapse(room: Room, span_ms: int) -> Room:
    if not span_ms or not (match := _attended(room)):
        return room
    if match.countdown_ms:
        match = replace(match, countdown_ms=match.countdown_ms - span_ms)
    elif match.wait:
        match = replace(match, wait=replace(match.wait, left_ms=match.wait.left_ms - span_ms))
    elif call := match.last_call:
        match = replace(match, last_call=replace(call, left_ms=call.left_ms - span_ms))
    else:
        match = replace(match, clock_ms=match.clock_ms + span_ms)
    return replace(room, match=match)


def _meet_deadline(room: Room, log: Log) -> Room:
    match = room.require_playing()
    if match.wait:
        return room if match.wait.left_ms else give_up_on(room, match.wait.seats, log)
    if match.limit_ms is not None and match.limit_ms <= match.clock_ms:
        return feed(replace(room, match=replace(match, limit_ms=None)), inputs.WrapUp(), log)
    deadline = room.game.rules.deadline(match.state)
    if deadline is not None and deadline <= match.clock_ms:
        return last_call.time_out(room, log)
    if (move := match.next_bot_move) and move[0] <= match.clock_ms:
        return play_bot(room, move[1], log)
    overdue = [seat for seat, due_ms in match.stand_ins_due.items() if due_ms <= match.clock_ms]
    return give_up_on(room, overdue, log) if overdue else room
