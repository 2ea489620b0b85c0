"""The state of a room: everything that a restart needs."""

from typing import TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from numberplay.engine.bots import Skill, next_move
from numberplay.engine.entry import Entry, Kit, RuleSet
from numberplay.engine.inputs import Act
from numberplay.engine.refusals import Reason, Refused
from numberplay.engine.resends import LastNumbers
from numberplay.engine.units import GameMs, Seat
from numberplay.rooms.bests import Best
from numberplay.rooms.catalogue import ENTRY_OF, GAMES, GameKit, GameMind, GameState
from numberplay.rooms.notes import Note
from numberplay.rooms.plan import Plan
from numberplay.rooms.players import Player
from numberplay.rooms.setup import Setup

HOST_DEVICE = 1

K = TypeVar("K", bound=Kit)


class Device(Struct, frozen=True):
    """A browser. All of its tabs share its token, and so its seats."""

    id: int
    token_hash: str
    online: bool = False
    tabs: LastNumbers = ()


class Wait(Struct, frozen=True):
    """The game needs these disconnected players. Its clock stands still for them."""

    seats: frozenset[Seat]
    left_ms: int


class Bot(Struct, frozen=True):
    """Its whole mind is saved, so it goes on where it was after a restart."""

    seat: Seat
    skill: Skill
    mind: GameMind | None = None


class Match(Struct, frozen=True):
    """One game, from its start until the next."""

    lineup: tuple[int, ...]
    """Player ids, by seat."""
    state: GameState
    clock_ms: GameMs = 0
    limit_ms: GameMs | None = None
    """None once it has passed."""
    paused: bool = False
    countdown_ms: int = 0
    wait: Wait | None = None
    away: frozenset[Seat] = frozenset()
    over: bool = False
    best_before: int | None = None
    bots: tuple[Bot, ...] = ()
    """Stand-ins too."""
    looks: int = 0
    """How often the bots have looked at the table. It seeds their next look."""
    stand_ins_due: dict[Seat, GameMs] = field(default_factory=dict)
    answering: frozenset[int] = frozenset()
    """The devices that answer a last call."""
    last_call: Wait | None = None

    @property
    def bot_seats(self) -> frozenset[Seat]:
        return frozenset([bot.seat for bot in self.bots])

    @property
    def next_bot_move(self) -> tuple[GameMs, Act] | None:
        return next_move([(bot.seat, bot.mind) for bot in self.bots])


class Room(Struct, frozen=True):
    code: str
    seed: str
    setup: Setup
    stepped_ms: int
    """The wall clock at the last step."""
    devices: tuple[Device, ...]
    players: tuple[Player, ...] = ()
    players_joined: int = 0
    devices_seen: int = HOST_DEVICE
    matches_started: int = 0
    match: Match | None = None
    bests: tuple[Best, ...] = ()
    """Of the teams in which nobody has a record to keep them."""
    kits: tuple[GameKit, ...] = ()
    log: str | None = None
    """Where its events are filed, if they are to outlive the room."""
    plan: Plan | None = None
    """What its class last wanted of it, if it is a table."""
    nodes: dict[str, frozenset[int]] = field(default_factory=dict)
    """Where there are many servers: the devices that are connected to each."""
    host_left_ms: int | None = None
    """The wall clock when the host's device dropped. None at a class's table, which has no host."""
    unfiled: tuple[Note, ...] = ()
    notes_made: int = 0
    occasion: str | None = None
    """What it was laid for, until somebody chooses another game. Its notes repeat this."""
    deals_on_arrival: bool = False

    @property
    def next_lineup(self) -> list[Player]:
        return [each for each in self.players if not (each.left or each.own.sits_out)]

    @property
    def game(self) -> RuleSet:
        return GAMES[self.setup.game]

    @property
    def entry(self) -> Entry:
        return ENTRY_OF[self.setup.game]

    def kit(self, kind: type[K]) -> K:
        for each in self.kits:
            if type(each) is kind:
                return each
        return kind()

    def with_kit(self, kit: Kit) -> "Room":
        return replace(
            self, kits=(*(each for each in self.kits if type(each) is not type(kit)), kit)
        )

    @property
    def playing(self) -> Match | None:
        return self.match if self.match and not self.match.over else None

    @property
    def online(self) -> frozenset[int]:
        """The ids of the players whose device is connected."""
        devices = self.online_devices
        return frozenset([player.id for player in self.players if player.device in devices])

    @property
    def online_devices(self) -> tuple[int, ...]:
        return tuple([device.id for device in self.devices if device.online])

    @property
    def online_seats(self) -> frozenset[Seat]:
        online, lineup = self.online, self.match.lineup if self.match else ()
        return frozenset([seat for seat, player in enumerate(lineup) if player in online])

    @property
    def attended(self) -> bool:
        """Whether any seat is online."""
        lineup = self.match.lineup if self.match else ()
        for device in self.devices:
            for player in self.players if device.online else ():
                if player.device == device.id and player.id in lineup:
                    return True
        return False

    @property
    def host_awaited_until_ms(self) -> int | None:
        return None if self.host_left_ms is None else self.host_left_ms + self.setup.absent_wait_ms

    @property
    def host_gone(self) -> bool:
        """The host has been waited for, so any player may resume or end the game."""
        until_ms = self.host_awaited_until_ms
        return until_ms is not None and until_ms <= self.stepped_ms

    def has_played_on(self, device_id: int) -> bool:
        lineup = self.match.lineup if self.match else ()
        return any(self.player(each).device == device_id for each in lineup)

    def may_play_again(self, device_id: int | None) -> bool:
        """The host may be in the next room, so whoever just played may ask. Not in a class."""
        if not self.match or not self.match.over or self.plan or device_id is None:
            return False
        return device_id == HOST_DEVICE or self.has_played_on(device_id)

    def require_playing(self) -> Match:
        if not self.playing:
            raise Refused(Reason.GAME_OVER if self.match else Reason.NO_GAME)
        return self.playing

    def seat_of(self, player_id: int) -> Seat | None:
        """Their seat in the game in progress."""
        lineup = self.playing.lineup if self.playing else ()
        return lineup.index(player_id) if player_id in lineup else None

    def player(self, player_id: int) -> Player:
        for player in self.players:
            if player.id == player_id:
                return player
        raise Refused(Reason.NO_SUCH_PLAYER)

    def device(self, device_id: int) -> Device:
        for device in self.devices:
            if device.id == device_id:
                return device
        raise Refused(Reason.NO_SUCH_DEVICE)

    def device_with(self, token_hash: str) -> Device | None:
        return next((each for each in self.devices if each.token_hash == token_hash), None)

    def with_player(self, player: Player) -> "Room":
        players = tuple(player if each.id == player.id else each for each in self.players)
        return replace(self, players=players)

    def with_device(self, device: Device) -> "Room":
        devices = tuple([device if each.id == device.id else each for each in self.devices])
        return replace(self, devices=devices)


def new_room(code: str, seed: str, setup: Setup, host_token_hash: str, now_ms: int) -> Room:
    return Room(code, seed, setup, now_ms, (Device(HOST_DEVICE, host_token_hash),))
