"""How much of a practice game against the easy bot is the child's own turn, in a real room."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from benchmarks.comparison import Comparison
from numberplay.engine.bots import Moment, Skill
from numberplay.engine.inputs import Action
from numberplay.games.numerus import practice
from numberplay.games.numerus.bots.practice import PracticeMind, notice
from numberplay.games.numerus.entry import PRACTICE
from numberplay.games.numerus.hurry import Hurry
from numberplay.games.numerus.practice.state import PracticeState, Turning
from numberplay.rooms import commands
from numberplay.rooms.changes.timing import wake_at
from numberplay.rooms.players import Creature
from numberplay.rooms.room import HOST_DEVICE, new_room
from numberplay.rooms.setup import GameId, Setup
from numberplay.rooms.step import step

CHILD = 0
MOVE_MS = 2500
"""For each card, and for the choice of a potion. The child remembers as the medium bot does."""
NOTICE_MS = 700
"""From the start of a wait to the tap that hurries it."""


class Times(NamedTuple):
    acting_ms: int
    game_ms: int


def never(_state: PracticeState) -> bool:
    return False


def in_the_bots_turn(state: PracticeState) -> bool:
    return state.active != CHILD


def unless_they_brewed(state: PracticeState) -> bool:
    """They watch the whole of their own brew."""
    return state.active != CHILD or not state.brewed


def play(seed: str, hurries: Callable[[PracticeState], bool]) -> Times:
    room = new_room("BCDG", seed, Setup(GameId(PRACTICE.id)), "child", 0)
    room, _ = step(room, commands.Arrive("child"), 0)
    mind, random, now, sent, acting_ms = PracticeMind(), Random(seed), 0, 0, 0

    def send(command: commands.Command) -> None:
        nonlocal room, sent
        sent += 1
        room, _ = step(room, commands.Sent(HOST_DEVICE, "tab", sent, command), now)

    def move(action: Action) -> None:
        send(commands.Play(room.matches_started, room.players[CHILD].id, action))

    send(commands.Join("Child", Creature.FOX))
    send(commands.AddBot(Skill.EASY))
    send(commands.Start())
    tap_ms: int | None = None
    while room.playing and isinstance(state := room.playing.state, PracticeState):
        view = practice.view(state, frozenset({CHILD}))
        mind = notice(mind, view, Moment(CHILD, Skill.MEDIUM, now, random))
        if state.active == CHILD and isinstance(state.phase, Turning) and mind.action:
            now, acting_ms, tap_ms = now + MOVE_MS, acting_ms + MOVE_MS, None
            move(mind.action)
            continue
        if tap_ms is None and hurries(state) and not state.table.hurrying:
            tap_ms = now + NOTICE_MS
        due_ms = wake_at(room) or now
        if tap_ms is not None and tap_ms < due_ms:
            now, tap_ms = tap_ms, None
            move(Hurry(state.turn))
        else:
            now = due_ms
            room, _ = step(room, commands.Wake(), now)
    return Times(acting_ms, now)


def acting_percent(games: int, hurries: Callable[[PracticeState], bool]) -> float:
    played = [play(f"waiting/{number}", hurries) for number in range(games)]
    return 100 * sum(each.acting_ms for each in played) / sum(each.game_ms for each in played)


def measure(quick: bool) -> list[Comparison]:
    games = 20 if quick else 200
    patient = "never tapping", acting_percent(games, never)
    return [
        Comparison(f"A child's share of a practice game, {how}", "%", share, *patient)
        for how, share in (
            ("with a tap as each wait begins", acting_percent(games, unless_they_brewed)),
            ("with a tap in the bot's turn only", acting_percent(games, in_the_bots_turn)),
        )
    ]
