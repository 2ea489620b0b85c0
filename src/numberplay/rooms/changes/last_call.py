"""Before time runs out on a player, their screen is asked for any moves that are on their way.

A link that has just failed looks open for some seconds yet. A screen's answer travels behind its
moves, so once the answer is in, nothing that the screen accepted is missing.
"""

from msgspec.structs import replace

from numberplay.engine import inputs
from numberplay.engine.units import Seat
from numberplay.rooms.changes.matches import Log, feed
from numberplay.rooms.commands import Here
from numberplay.rooms.room import Match, Room, Wait

LAST_CALL_MS = 20_000
"""By then a silent socket has been dropped, and the wait for an absent player has taken over."""
UNNOTICED_MS = 1000
"""An answer usually takes a blink. Only a longer wait is shown."""


def time_out(room: Room, log: Log) -> Room:
    """The game's deadline has come."""
    match = room.require_playing()
    call = match.last_call or Wait(_depended_on(room, match), LAST_CALL_MS)
    if call.left_ms and call.seats & room.online_seats:
        return replace(room, match=replace(match, last_call=call))
    return feed(replace(room, match=replace(match, last_call=None)), inputs.Timeout(), log)


def hear(room: Room, device: int, here: Here, log: Log) -> Room:
    if not (match := room.playing):
        return room
    match = replace(match, answering=match.answering | {device})
    if not match.last_call or here.clock_ms != match.clock_ms:
        return replace(room, match=match)
    left = (s for s in match.last_call.seats if room.player(match.lineup[s]).device != device)
    match = replace(match, last_call=replace(match.last_call, seats=frozenset(left)))
    room = replace(room, match=match)
    return room if match.paused or match.countdown_ms or match.wait else time_out(room, log)


def _depended_on(room: Room, match: Match) -> frozenset[Seat]:
    """Those whose absence would stop the clock, if their screens have said that they answer."""
    alone = (
        seat for group in room.game.rules.needs(match.state) if len(group) == 1 for seat in group
    )
    return frozenset(s for s in alone if room.player(match.lineup[s]).device in match.answering)
