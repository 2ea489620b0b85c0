"""Players joining, leaving, changing device and changing their settings."""

from msgspec.structs import replace

from numberplay.engine import inputs
from numberplay.engine.bots import Skill
from numberplay.engine.entry import Entry
from numberplay.engine.refusals import Reason, Refused
from numberplay.games.catalogue import ENTRIES
from numberplay.rooms.changes import teams
from numberplay.rooms.changes.bots import next_in_cast
from numberplay.rooms.changes.matches import Log, clear, feed, first_state
from numberplay.rooms.changes.noting import note_seated
from numberplay.rooms.commands import AdjustPlayer, Arrival, Join, MoveSeat
from numberplay.rooms.players import Creature, Player, PlayerSetup, checked_name
from numberplay.rooms.room import HOST_DEVICE, Room
from numberplay.rooms.setup import Setup

MOST_PLAYERS = 40


def join(room: Room, device: int, command: Join) -> Room:
    """Somebody who comes during a game watches it, and plays in the next."""
    return _seat(room, checked_name(command.name), command.creature, device, None)


def join_known(room: Room, device: int, arrival: Arrival) -> Room:
    """With the settings that they had when they last played."""
    home, learner = arrival
    room = _seat(room, learner.name, learner.creature, device, None)
    seated = room.players[-1]
    own = replace(teams.in_teams_of(learner.own, seated.own), sits_out=seated.own.sits_out)
    player = replace(seated, own=own, home=home, joined_on=device, age=learner.age)
    return note_seated(room.with_player(player), player)


def add_bot(room: Room, skill: Skill) -> Room:
    if len(room.next_lineup) >= (most := _most_playing(room)):
        raise Refused(Reason.ROOM_FULL, most=most)
    return _seat(room, *next_in_cast(room, skill), None, skill)


def _most_playing(room: Room) -> int:
    return room.entry.most_players or MOST_PLAYERS


def _seat(room: Room, name: str, creature: Creature, device: int | None, bot: Skill | None) -> Room:
    if len(room.players) == MOST_PLAYERS:
        raise Refused(Reason.ROOM_FULL, most=MOST_PLAYERS)
    own = PlayerSetup(sits_out=len(room.next_lineup) >= _most_playing(room))
    own = teams.in_smallest_teams(room, own, room.next_lineup)
    player = Player(room.players_joined + 1, name, creature, device, own, bot)
    return replace(room, players=(*room.players, player), players_joined=player.id)


def _in_charge_of(room: Room, device: int, player_id: int) -> Player:
    player = room.player(player_id)
    if device not in (HOST_DEVICE, player.device):
        raise Refused(Reason.NOT_YOUR_SEAT)
    return player


def remove(room: Room, device: int, player_id: int) -> Room:
    player = _in_charge_of(room, device, player_id)
    if room.match and player_id in room.match.lineup:
        return room.with_player(replace(player, device=None, left=True))
    return replace(room, players=tuple(each for each in room.players if each is not player))


def move_seat(room: Room, command: MoveSeat, log: Log) -> Room:
    player, device = room.player(command.player), room.device(command.device)
    if player.bot or player.left:
        raise Refused(Reason.NO_SUCH_PLAYER)
    room = room.with_player(replace(player, device=device.id))
    seat = room.seat_of(player.id)
    return room if seat is None else feed(room, inputs.Moved(seat), log)


def adjust(room: Room, command: AdjustPlayer, log: Log) -> Room:
    player, own = room.player(command.player), command.own
    own.check(room.setup)
    seat, in_game = room.seat_of(player.id), own.of(room.entry)
    if seat is not None and in_game != player.own.of(room.entry):
        room = feed(room, inputs.Adjust(seat, in_game), log)
    for entry in ENTRIES:
        for role in entry.sole_roles:
            if getattr(own.of(entry), role) and not getattr(player.own.of(entry), role):
                room = _relieve(room, entry, role, log)
    player = replace(player, own=own)
    return note_seated(room.with_player(player), player)


def _relieve(room: Room, entry: Entry, role: str, log: Log) -> Room:
    for player in room.players:
        if getattr(player.own.of(entry), role):
            own = player.own.changed(entry, **{role: False})
            room = adjust(room, AdjustPlayer(player.id, own), log)
    return room


def configure(room: Room, setup: Setup) -> Room:
    before = clear(room)
    setup.check()
    room = replace(before, setup=setup)
    if seats_differ := _most_playing(room) != _most_playing(before):
        room = _fill_seats(room)
    return teams.dealt_afresh(room, before.setup, if_uneven=seats_differ)


def _fill_seats(room: Room) -> Room:
    """On a change of game, everybody plays that it has room for, and people before bots."""
    for index, player in enumerate(sorted(room.players, key=lambda each: bool(each.bot))):
        sits_out = index >= _most_playing(room)
        room = room.with_player(replace(player, own=replace(player.own, sits_out=sits_out)))
    return room


def sit_in(room: Room, device: int, player_id: int) -> Room:
    """A way into the next game for a player who sits out."""
    player = _in_charge_of(room, device, player_id)
    if not player.own.sits_out:
        return room
    if _is_one_too_many(room, player):
        resting = _next_to_rest(room, player)
        room = room.with_player(replace(resting, own=replace(resting.own, sits_out=True)))
    own = replace(player.own, sits_out=False)
    return room.with_player(replace(player, own=own, sat_in_after=room.matches_started))


def _is_one_too_many(room: Room, player: Player) -> bool:
    try:
        first_state(room, [*room.next_lineup, player])
    except Refused as refused:
        return refused.reason is Reason.TOO_MANY_PLAYERS
    return False


def _next_to_rest(room: Room, asking: Player) -> Player:
    """A bot, or whoever has played longest. A person gives way only to one who missed a game."""
    played = room.match.lineup if room.match and asking.id not in room.match.lineup else ()
    able = [each for each in room.next_lineup if each.bot or each.id in played]
    if not able:
        raise Refused(Reason.SEATS_TAKEN)
    return min(able, key=lambda each: (not each.bot, each.sat_in_after, -each.id))
