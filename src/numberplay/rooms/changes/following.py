"""A table's room doing what its class wants."""

from collections.abc import Container, Mapping
from contextlib import suppress

from msgspec.structs import replace

from numberplay.engine import inputs
from numberplay.engine.bots import Skill
from numberplay.engine.refusals import Refused
from numberplay.rooms.changes import matches, seating, teams
from numberplay.rooms.changes.absence import COUNTDOWN_MS
from numberplay.rooms.changes.bots import next_in_cast, own_bots
from numberplay.rooms.changes.matches import Log, feed
from numberplay.rooms.commands import AdjustPlayer, MoveSeat
from numberplay.rooms.learner import Known
from numberplay.rooms.plan import Place, Plan
from numberplay.rooms.players import Player
from numberplay.rooms.room import HOST_DEVICE, Device, Room

BOT_ID = 1_000_000
"""Far above any child's, as a table's events are read by the children's ids."""
NAMELESS = "…"
BARELY_BEGUN_MS = 60_000


def follow(room: Room, plan: Plan, log: Log, known: Mapping[int, Known]) -> Room:
    before = room.plan
    if before and plan.revision <= before.revision:
        return room
    room = replace(room, plan=plan)
    for place in plan.places:
        room = _seat(room, place, log)
    if plan.kept and not plan.places and room.match and before and plan.deal == before.deal:
        return _keep_time(_let_go(room, plan, keeping=room.match.lineup), plan, log)
    room = _let_go(room, plan)
    if not (plan.playing and plan.places) or (plan.last_round and not room.match):
        return _lay_table(_stop(room, log), plan)
    asked = not room.match or (before and plan.deal != before.deal)
    if not plan.last_round and (asked or _worth_dealing_again(room, plan)):
        room = _deal(_lay_table(_stop(room, log), plan), known)
    return catch_up(_keep_time(room, plan, log), log, known)


def catch_up(room: Room, log: Log, known: Mapping[int, Known] | None = None) -> Room:
    """A new level waits for the end of a move, and a latecomer for a seat, so each step tries."""
    for place in room.plan.places if room.plan else ():
        if room.playing and place.child not in room.playing.lineup:
            with suppress(Refused):
                room = _deal_in(room, place, known.get(place.child) if known else None, log)
        player = room.player(place.child)
        # Teams change only with a new game.
        own = teams.in_teams_of(place.own, player.own)
        if own != player.own:
            with suppress(Refused):
                room = seating.adjust(room, AdjustPlayer(player.id, own), log)
    return room


def _deal_in(room: Room, place: Place, known: Known | None, log: Log) -> Room:
    """Into the game in progress: in the smallest team, with a tablet-mate if there is a choice."""
    match, player = room.require_playing(), room.player(place.child)
    playing = [each for each in map(room.player, match.lineup) if not each.left]
    own = teams.in_smallest_teams(room, place.own, playing, player.device)
    room = replace(room, match=replace(match, lineup=(*match.lineup, player.id)))
    joining = inputs.Join(own.of(room.entry), known and known.summary)
    return feed(room.with_player(replace(player, own=own)), joining, log)


def _seat(room: Room, place: Place, log: Log) -> Room:
    device = room.device_with(place.token_hash)
    if device is None:
        device = Device(room.devices_seen + 1, place.token_hash)
        room = replace(room, devices=(*room.devices, device), devices_seen=device.id)
    player = next((each for each in room.players if each.id == place.child), None)
    if player is None:
        player = Player(place.child, place.name, place.creature, device.id, place.own)
        return replace(room, players=(*room.players, player))
    room = room.with_player(replace(player, name=place.name, creature=place.creature, left=False))
    if player.device == device.id:
        return room
    return seating.move_seat(room, MoveSeat(player.id, device.id), log)


def _let_go(room: Room, plan: Plan, keeping: Container[int] = ()) -> Room:
    """Those to keep lose only their device. A game that everybody had left would end."""
    staying = {place.child for place in plan.places}
    for player in room.players:
        if player.id in plan.deleted:
            room = room.with_player(replace(player, name=NAMELESS))
        if player.id in keeping:
            room = room.with_player(replace(room.player(player.id), device=None))
        elif player.id not in staying and not player.bot:
            room = seating.remove(room, HOST_DEVICE, player.id)
    needed = {HOST_DEVICE, *(player.device for player in room.players)}
    return replace(room, devices=tuple(d for d in room.devices if d.online or d.id in needed))


def _worth_dealing_again(room: Room, plan: Plan) -> bool:
    """The players changed before anybody had moved, so nothing is lost by starting afresh."""
    if not (match := room.playing) or match.clock_ms > BARELY_BEGUN_MS:
        return False
    changed = {*match.lineup} - {BOT_ID} != {place.child for place in plan.places}
    return changed and not room.game.rules.begun(match.state)


def _stop(room: Room, log: Log) -> Room:
    return feed(room, inputs.Stop(), log) if room.playing else room


def _lay_table(room: Room, plan: Plan) -> Room:
    players = tuple(replace(room.player(place.child), own=place.own) for place in plan.places)
    room = replace(room, match=None, setup=plan.setup, players=players).with_kit(plan.kit)
    if len(players) != 1 or (room.entry.lessons and room.entry.lessons.side_by_side):
        return room
    bot = Player(BOT_ID, *next_in_cast(room, Skill.EASY), None, bot=Skill.EASY)
    return replace(room, players=(*players, bot))


def _deal(room: Room, known: Mapping[int, Known]) -> Room:
    try:
        room = matches.start(room, known)
    except Refused:  # The room's view says why, and the teacher is shown it.
        return room
    return replace(room, match=replace(room.require_playing(), countdown_ms=COUNTDOWN_MS))


def _keep_time(room: Room, plan: Plan, log: Log) -> Room:
    if room.setup.time_limit_min is not None and not plan.last_round:
        room = replace(room, setup=replace(room.setup, time_limit_min=None))
        with suppress(Refused):  # The game came to an end of its own.
            room = _play_on(room, log)
    if not (match := room.playing):
        return room
    countdown_ms = COUNTDOWN_MS if plan.paused else match.countdown_ms
    room = replace(room, match=replace(match, paused=plan.paused, countdown_ms=countdown_ms))
    if plan.last_round and room.setup.time_limit_min is None:
        # A limit with no time left is how a room knows that this round is its last.
        room = replace(room, setup=replace(room.setup, time_limit_min=1))
        return feed(room, inputs.WrapUp(), log)
    return room


def _play_on(room: Room, log: Log) -> Room:
    if (match := room.match) and match.over:
        bots = own_bots(room, match.lineup)
        room = replace(room, match=replace(match, over=False, bots=bots, countdown_ms=COUNTDOWN_MS))
    return feed(room, inputs.PlayOn(), log)
