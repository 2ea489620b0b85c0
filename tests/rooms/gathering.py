"""A room stepped by hand. It is saved and read back after every step."""

from msgspec.structs import replace

from numberplay.engine.bots import Skill
from numberplay.engine.inputs import Act
from numberplay.rooms import commands
from numberplay.rooms.changes.timing import wake_at
from numberplay.rooms.players import Creature
from numberplay.rooms.room import HOST_DEVICE, new_room
from numberplay.rooms.setup import GameId, Setup
from numberplay.rooms.snapshots import decode_room, encode_room
from numberplay.rooms.step import step
from numberplay.rooms.viewer import Viewer
from tests.games.random_play import RULES

DEVICES = 5


def view(room, device):
    return Viewer().views_of(room).for_device(device).joined()


class Gathering:
    """Player n is on device n, and so player 1 is on the host's."""

    def __init__(self, game=GameId.PRACTICE, players=2, seed="seed", **setup):
        self.now, self.sent, self.records = 0, 0, []
        self.room = new_room("BCDG", seed, Setup(game, **setup), "token 1", self.now)
        for device in range(1, players + 1):
            self.arrive(device)
            self.join(f"Player {device}", device)

    def step(self, happening):
        room, records = step(self.room, happening, self.now)
        self.room = decode_room(encode_room(room))
        assert self.room == room
        self.records += records

    def arrive(self, device):
        self.step(commands.Arrive(f"token {device}"))

    def drop(self, *devices):
        for device in devices:
            self.step(commands.Drop(device))

    def send(self, command, device=HOST_DEVICE):
        self.sent += 1
        self.step(commands.Sent(device, "tab", self.sent, command))

    def join(self, name, device=HOST_DEVICE):
        self.send(commands.Join(name, Creature.FOX), device)

    def start(self):
        self.send(commands.Start())
        return self

    def play(self, seat, action):
        player = self.room.player(self.room.match.lineup[seat])
        self.send(commands.Play(self.room.matches_started, player.id, action), player.device)

    def adjust(self, player, **changes):
        self.send(commands.AdjustPlayer(player, replace(self.room.player(player).own, **changes)))

    def configure(self, **changes):
        self.send(commands.Configure(replace(self.room.setup, **changes)))

    def wait(self, seconds):
        until = self.now + round(seconds * 1000)
        while (due := wake_at(self.room)) is not None and due <= until:
            self.now = due
            self.step(commands.Wake())
        self.now = until
        self.step(commands.Wake())

    def view(self, device=HOST_DEVICE):
        return view(self.room, device)

    @property
    def match(self):
        return self.view().match

    @property
    def state(self):
        return self.room.match.state


def play_on(party, random):
    match = party.room.playing
    if not match:
        return party.start()
    move = RULES[party.room.setup.game].sensible(match.state, match.clock_ms, random)
    if isinstance(move, Act) and move.seat in party.room.online_seats and not match.countdown_ms:
        return party.play(move.seat, move.action)
    return party.wait(random.choice([0.3, 3, 9]))


def disturb(party, random):
    device, player = random.randint(1, DEVICES), random.randint(1, party.room.players_joined)

    def sleep():
        party.now += random.choice([-60_000, 20_000, 3_600_000])
        party.step(commands.Wake())

    common = [
        lambda: party.arrive(device),
        lambda: party.arrive(device),
        lambda: party.drop(device),
        lambda: party.wait(31),
        lambda: party.send(commands.Resume()),
        lambda: party.send(commands.SkipPlayer(player)),
        lambda: party.send(commands.MoveSeat(player, device)),
    ]
    rare = [
        sleep,
        lambda: party.step(commands.Reopen()),
        lambda: party.send(commands.Pause()),
        lambda: party.send(commands.EndGame()),
        lambda: party.send(commands.Remove(player)),
        lambda: party.join("Latecomer", device),
        lambda: party.send(commands.AddBot(random.choice(list(Skill)))),
        lambda: party.configure(game=random.choice(list(GameId))),
    ]
    random.choice(common * 3 + rare)()
