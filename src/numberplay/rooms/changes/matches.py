"""Starting a game in a room, feeding it, and clearing it away."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from numberplay.engine import inputs
from numberplay.engine.game import Start
from numberplay.engine.refusals import Reason, Refused
from numberplay.engine.standings import AnyMerit, Standings
from numberplay.engine.units import NO_SEAT
from numberplay.records.events import GameEnded, Record
from numberplay.rooms.changes.bests import keep_best, team_best, with_own_bests
from numberplay.rooms.changes.bots import own_bots, with_bots
from numberplay.rooms.changes.noting import note_dealt, note_played
from numberplay.rooms.commands import HostPlay, Lend, Play
from numberplay.rooms.learner import Known
from numberplay.rooms.players import Player
from numberplay.rooms.room import HOST_DEVICE, Match, Room

Log: TypeAlias = list[Record]
"""The records of one step, gathered as it goes."""


def clear(room: Room) -> Room:
    if room.playing:
        raise Refused(Reason.GAME_IN_PROGRESS)
    staying = tuple(player for player in room.players if not player.left)
    return replace(room, match=None, players=staying)


def lend(room: Room, loan: Lend) -> Room:
    """The game in progress is told of it too."""
    if loan.token_hash != room.device(HOST_DEVICE).token_hash:
        raise Refused(Reason.HOST_ONLY)
    room = room.with_kit(loan.kit.checked())
    return replace(room, match=room.match and with_bots(room, room.match, room.match.bots))


def first_state(
    room: Room, players: Sequence[Player], known: Mapping[int, Known] | None = None
) -> object:
    """Raises Refused if they cannot play the game that is chosen."""
    entry = room.entry
    beginning = Start(
        room.setup.of(entry),
        [each.own.of(entry) for each in players],
        f"{room.seed}/{room.matches_started}",
        room.kit(entry.kit),
        room.setup.slow,
        bots=frozenset(seat for seat, each in enumerate(players) if each.bot),
        devices=[each.device for each in players],
        summaries=[
            known[each.id].summary if known and each.id in known else None for each in players
        ],
    )
    return room.game.rules.new(beginning)


def start(room: Room, known: Mapping[int, Known] | None = None) -> Room:
    """`known` is by player. The room keeps none of it, as each move would save it again."""
    room = replace(clear(room), matches_started=room.matches_started + 1)
    game, setup, players = room.game, room.setup, room.next_lineup
    state = first_state(room, players, known)
    if all(player.bot for player in players):
        raise Refused(Reason.NO_PERSON)
    lineup = tuple(player.id for player in players)
    alone = len(game.rules.standings(state).sides) == 1
    match = Match(
        lineup,
        state,
        limit_ms=setup.time_limit_min and setup.time_limit_min * 60_000,
        best_before=team_best(room, players, known or {}) if alone else None,
    )
    room = note_dealt(with_own_bests(room, known or {}), players)
    return replace(room, match=with_bots(room, match, own_bots(room, lineup)))


def play(room: Room, device: int, command: Play, log: Log) -> Room:
    """A screen takes no move during a countdown, so one that comes then was made before it."""
    match = room.require_playing()
    seat = room.seat_of(command.player)
    if seat is None or room.player(command.player).device != device:
        raise Refused(Reason.NOT_YOUR_SEAT)
    if command.match != room.matches_started:
        raise Refused(Reason.TOO_LATE)
    if match.paused and not command.late:
        raise Refused(Reason.PAUSED)
    late = command.late or bool(match.countdown_ms or match.last_call)
    return feed(room, inputs.Act(seat, command.action, late), log)


def play_as_host(room: Room, command: HostPlay, log: Log) -> Room:
    room.require_playing()
    if command.match != room.matches_started:
        raise Refused(Reason.TOO_LATE)
    if type(command.action) not in room.game.host_actions:
        raise Refused(Reason.WRONG_GAME)
    return feed(room, inputs.Act(NO_SEAT, command.action), log)


def play_bot(room: Room, move: inputs.Act, log: Log) -> Room:
    try:
        return feed(room, move, log)
    except Refused:
        match = room.require_playing()
        # It forgets its plan, and looks at the table afresh.
        bots = tuple(replace(b, mind=None) if b.seat == move.seat else b for b in match.bots)
        return replace(room, match=with_bots(room, match, bots))


def feed(room: Room, happening: inputs.Input[object], log: Log) -> Room:
    """Give the game one input."""
    match, rules = room.require_playing(), room.game.rules
    state, events = rules.apply(match.state, happening, match.clock_ms)
    if match.last_call and rules.deadline(state) != rules.deadline(match.state):
        match = replace(match, last_call=None)
    match = replace(match, state=state)
    standings = rules.standings(state)
    if standings.ending:
        events = (*events, GameEnded(standings.ending, standings.sides))
        match = replace(match, over=True, paused=False, countdown_ms=0, wait=None)
        room = keep_best(room, match.lineup, standings)
    for event in events:
        game, number, bots = room.setup.game, room.matches_started, tuple(sorted(match.bot_seats))
        present = _taking_part(match, standings)
        log.append(Record(room.stepped_ms, game, number, match.lineup, event, bots, present))
        room = note_played(room, log[-1], standings)
    return replace(room, match=with_bots(room, match, match.bots) if match.bots else match)


def _taking_part(match: Match, standings: Standings) -> tuple[int, ...]:
    """Nobody took part in a game that was ended before anything had been done in it."""
    if standings.ending and all(each.merit is AnyMerit.JOINED_IN for each in standings.praise):
        return ()
    return tuple(seat for seat in range(len(match.lineup)) if seat not in match.away)
