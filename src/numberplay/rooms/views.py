"""What one device may know of a room. Being host gives controls, never a game's secrets."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from numberplay.engine.bots import Skill
from numberplay.engine.refusals import Refused
from numberplay.engine.standings import Standings
from numberplay.engine.units import GameMs, Seat
from numberplay.rooms.catalogue import GameView
from numberplay.rooms.changes import matches
from numberplay.rooms.changes.last_call import LAST_CALL_MS, UNNOTICED_MS
from numberplay.rooms.changes.teams import team_of
from numberplay.rooms.changes.timing import may_skip_countdown
from numberplay.rooms.players import Creature, PlayerSetup
from numberplay.rooms.room import HOST_DEVICE, Match, Room
from numberplay.rooms.setup import Setup


class Refusal(Struct, frozen=True):
    reason: Annotated[str, Meta(title="Reason")]
    details: dict[str, int | str]


class PlayerView(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    creature: Creature
    device: int | None
    online: bool
    sits_out: bool
    team: int
    own: PlayerSetup | None
    bot: Skill | None
    left: bool
    child: int | None = None
    """Their record's id. Only their family's device is told this, and what follows."""
    age: int | None = None
    best_before: int = 0


class Paused(Struct, frozen=True, tag=True):
    by_host: bool
    """Otherwise because no player is connected."""


class Countdown(Struct, frozen=True, tag=True, omit_defaults=True):
    left_ms: int
    skippable: bool = False
    """Whether the host's `Resume` would end it."""


class Waiting(Struct, frozen=True, tag=True):
    seats: tuple[Seat, ...]
    left_ms: int


class MatchView(Struct, frozen=True):
    number: int
    lineup: tuple[int, ...]
    game: GameView
    standings: Standings
    clock_ms: GameMs
    hold: Paused | Countdown | Waiting | None
    """Why the clock stands still."""
    last_round: bool
    best_before: int | None
    bots: tuple[Seat, ...]
    """Stand-ins too."""
    last_call: tuple[Seat, ...]
    """Time is up once these players' screens have said `Here`."""
    host_gone: bool


class RoomView(Struct, frozen=True):
    code: str
    device: int | None
    """None for a screen that only watches."""
    host: bool
    setup: Setup
    players: tuple[PlayerView, ...]
    online_devices: tuple[int, ...]
    match: MatchView | None
    cannot_start: Refusal | None
    kit_name: str | None
    own_kit_name: str | None
    may_play_again: bool
    occasion: str | None = None


def frame_view(room: Room, device: int | None) -> RoomView:
    """All but the match, and so the part that moves do not change."""
    kit = room.kit(room.entry.kit)
    return RoomView(
        room.code,
        device,
        device == HOST_DEVICE,
        room.setup,
        tuple(_players(room, device)),
        room.online_devices,
        None,
        None if room.playing else _cannot_start(room),
        kit.name,
        kit.own_name,
        room.may_play_again(device),
        room.occasion,
    )


def match_view(room: Room, match: Match, game: GameView, standings: Standings) -> MatchView:
    """Only the game's view differs from device to device."""
    return MatchView(
        room.matches_started,
        match.lineup,
        game,
        standings,
        match.clock_ms,
        None if match.over else _hold(room, match),
        last_round=room.setup.time_limit_min is not None and match.limit_ms is None,
        best_before=match.best_before,
        bots=tuple(sorted(match.bot_seats)) if match.bots else (),
        last_call=tuple(sorted(match.last_call.seats)) if match.last_call else (),
        host_gone=room.host_gone,
    )


def _players(room: Room, device: int | None) -> Iterator[PlayerView]:
    online, taken = room.online, set[str]()
    for player in room.players:
        name, nth = player.name, 1
        while name.casefold() in taken:
            nth += 1
            name = f"{player.name} {nth}"
        taken.add(name.casefold())
        view = PlayerView(
            player.id,
            name,
            player.creature,
            player.device,
            player.id in online or player.bot is not None,
            player.own.sits_out,
            team_of(room, player.own),
            player.own if device and device in (HOST_DEVICE, player.device) else None,
            player.bot,
            player.left,
        )
        if player.home and device and device == player.joined_on:
            best = player.best_before
            view = replace(view, child=player.home.child, age=player.age, best_before=best)
        yield view


def _hold(room: Room, match: Match) -> Paused | Countdown | Waiting | None:
    if match.paused or not room.attended:
        return Paused(by_host=match.paused)
    if match.countdown_ms:
        return Countdown(match.countdown_ms, may_skip_countdown(room))
    if match.wait:
        return Waiting(tuple(sorted(match.wait.seats)), match.wait.left_ms)
    if (call := match.last_call) and call.left_ms <= LAST_CALL_MS - UNNOTICED_MS:
        return Waiting(tuple(sorted(call.seats)), call.left_ms)
    return None


def _cannot_start(room: Room) -> Refusal | None:
    try:
        matches.start(room)
    except Refused as refused:
        return Refusal(refused.reason, refused.details)
    return None
