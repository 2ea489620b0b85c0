"""How long a room full of bots can keep the server from its other rooms."""

from statistics import median, quantiles
from time import perf_counter

from benchmarks.comparison import Comparison
from numberplay.engine.bots import Skill
from numberplay.games.numerus.entry import ENTRY, FAST
from numberplay.games.numerus.settings import Pace
from numberplay.rooms import commands
from numberplay.rooms.changes.timing import wake_at
from numberplay.rooms.players import Creature
from numberplay.rooms.room import HOST_DEVICE, new_room
from numberplay.rooms.setup import GameId, Setup
from numberplay.rooms.snapshots import encode_room
from numberplay.rooms.step import step


def _slow_step_ms() -> float:
    """The 99th percentile over one fast game with six seats."""
    setup = Setup(GameId(FAST.id)).changed(ENTRY, pace=Pace.QUICK)
    room, _ = step(new_room("BCDG", "seed", setup, "host", 0), commands.Arrive("host"), 0)
    bots = [commands.AddBot(Skill.EASY)] * 5
    opening: list[commands.Command] = [commands.Join("Host", Creature.FOX), *bots, commands.Start()]
    for number, command in enumerate(opening, 1):
        room, _ = step(room, commands.Sent(HOST_DEVICE, "tab", number, command), 0)
    taken_ms = []
    while (due_ms := wake_at(room)) is not None:
        started = perf_counter()
        room, _ = step(room, commands.Wake(), due_ms)
        encode_room(room)
        taken_ms.append((perf_counter() - started) * 1000)
    return quantiles(taken_ms, n=100, method="inclusive")[-1]


def measure(quick: bool) -> list[Comparison]:
    ours = median(_slow_step_ms() for _ in range(5 if quick else 21))
    return [Comparison("A room's step with five bots, p99", "ms", ours)]
