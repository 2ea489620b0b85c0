"""Making a room's views, step after step. What devices or steps share is built once."""

from msgspec import Raw, Struct
from msgspec.structs import replace

from numberplay.engine.units import Seat
from numberplay.rooms.catalogue import GameView
from numberplay.rooms.room import Match, Room
from numberplay.rooms.views import MatchView, RoomView, frame_view, match_view

_NO_SEATS = frozenset[Seat]()


class SharedMatch(Struct, gc=False):
    """A match as one or more screens see it."""

    match: MatchView | None
    json: Raw | None = None
    """Left here by the first socket that sends it, for the others."""


class ViewParts(Struct, frozen=True, gc=False):
    """A device's view, in the two parts that are sent separately."""

    rest: RoomView
    """Without its match. It is the very same object for as long as only moves are made."""
    shared: SharedMatch

    def joined(self) -> RoomView:
        return replace(self.rest, match=self.shared.match)


class _Frame(Struct, frozen=True):
    view: RoomView
    seats: frozenset[Seat]


class Viewer:
    """Keeps each device's frame from one step of a room to the next."""

    def __init__(self) -> None:
        self._framed: object = None
        self._frames: dict[int | None, _Frame] = {}

    def views_of(self, room: Room) -> "Views":
        if (framed := _all_but_moves(room)) != self._framed:
            self._framed, self._frames = framed, {}
        return Views(room, self._frames)


class Views:
    """Those of one step. None is built before a screen needs it."""

    __slots__ = ("_first", "_frames", "_game", "_room", "_watched")

    def __init__(self, room: Room, frames: dict[int | None, _Frame]) -> None:
        self._room, self._game, self._frames = room, room.game, frames
        self._first: MatchView | None = None
        self._watched: tuple[GameView, SharedMatch] | None = None

    def for_device(self, device: int | None) -> ViewParts:
        if not (frame := self._frames.get(device)):
            frame = self._frames[device] = _frame(self._room, device)
        match, seats, game = self._room.match, frame.seats, self._game
        if not match:
            return ViewParts(frame.view, SharedMatch(None))
        if seats and not game.add_own:
            return ViewParts(frame.view, self._shared(match, game.rules.view(match.state, seats)))
        if not self._watched:
            public = game.rules.view(match.state, _NO_SEATS)
            self._watched = public, self._shared(match, public)
        public, shared = self._watched
        if game.add_own and (own := game.add_own(match.state, public, seats)) is not public:
            shared = self._shared(match, own)
        return ViewParts(frame.view, shared)

    def _shared(self, match: Match, game: GameView) -> SharedMatch:
        if self._first:
            return SharedMatch(replace(self._first, game=game))
        self._first = match_view(self._room, match, game, self._game.rules.standings(match.state))
        return SharedMatch(self._first)


def _all_but_moves(room: Room) -> object:
    """Mostly the very same objects from step to step, which makes comparing them quick."""
    playing = room.playing
    if not playing:
        return room
    still = replace(room, match=None, devices=(), stepped_ms=0, unfiled=(), notes_made=0)
    return still, room.online_devices, playing.lineup


def _frame(room: Room, device: int | None) -> _Frame:
    held = {player.id for player in room.players if device and player.device == device}
    lineup = room.match.lineup if room.match else ()
    seats = frozenset(seat for seat, player in enumerate(lineup) if player in held)
    return _Frame(frame_view(room, device), seats)
