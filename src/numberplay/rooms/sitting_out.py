"""A way into the next game for a player who sits out."""

from msgspec.structs import replace

from numberplay.engine.refusals import Reason, Refused
from numberplay.games.whotz.settings import MOST_TOGETHER
from numberplay.rooms.players import Player
from numberplay.rooms.room import HOST_DEVICE, Room
from numberplay.rooms.setup import GameId


def sit_in(room: Room, device: int, player_id: int) -> Room:
    player = room.player(player_id)
    if device not in (HOST_DEVICE, player.device):
        raise Refused(Reason.NOT_YOUR_SEAT)
    if not player.own.sits_out:
        return room
    together = room.setup.game is GameId.WHOTZ and room.setup.whotz.together
    most = MOST_TOGETHER if together else room.game.most_players
    if most is not None and len(room.next_lineup) >= most:
        resting = _next_to_rest(room, player)
        room = room.with_player(replace(resting, own=replace(resting.own, sits_out=True)))
    own = replace(player.own, sits_out=False)
    return room.with_player(replace(player, own=own, sat_in_after=room.matches_started))


def _next_to_rest(room: Room, asking: Player) -> Player:
    """A bot, or whoever has played longest. A person gives way only to one who missed a game."""
    played = room.match.lineup if room.match and asking.id not in room.match.lineup else ()
    able = [each for each in room.next_lineup if each.bot or each.id in played]
    if not able:
        raise Refused(Reason.SEATS_TAKEN)
    return min(able, key=lambda each: (not each.bot, each.sat_in_after, -each.id))
