"""Writing the notes for players who have a record, and letting go of those that have arrived."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from numberplay.engine.bots import Skill
from numberplay.engine.standings import Standings
from numberplay.records.events import GameEnded, Record
from numberplay.rooms.changes.bests import counts_for_team, keeps_bests, team_as_seen_from
from numberplay.rooms.notes import ChosenGame, Dealt, News, Note, Played, Seated, Stake
from numberplay.rooms.players import Player
from numberplay.rooms.room import HOST_DEVICE, Room

MOST_UNFILED = 1000
"""Only a record that cannot be read lets notes pile up, and it must not stop the room."""


def note_seated(room: Room, player: Player) -> Room:
    return _note(room, Seated(player.own), [Stake(player.home)] if player.home else [])


def note_dealt(room: Room, players: Sequence[Player]) -> Room:
    homes = [(each.home, each.device == HOST_DEVICE) for each in players if each.home]
    kit = room.kit(room.entry.kit)
    bots: tuple[Skill, ...] = tuple(each.bot for each in players if each.bot)
    chosen = None if room.occasion else ChosenGame(room.setup, None if kit.personal else kit, bots)
    hosts = [Stake(home) for home, hosting in homes if hosting]
    guests = [Stake(home) for home, hosting in homes if not hosting]
    room = _note(room, Dealt(room.stepped_ms, chosen, room.occasion), hosts)
    return _note(room, Dealt(room.stepped_ms, None), guests)


def note_played(room: Room, record: Record, standings: Standings) -> Room:
    """What a bot does as somebody's stand-in is not theirs."""
    if not any(player.home for player in room.players):
        return room
    players = [room.player(each) for each in record.lineup]
    ended = isinstance(record.event, GameEnded)
    for_team = ended and counts_for_team(room, standings) and not room.occasion
    scored = keeps_bests(room)
    stakes = [
        Stake(home, seat, side.score * scored, team_as_seen_from(home, players) if for_team else ())
        for side in standings.sides
        for seat in side.seats
        if (home := players[seat].home) and seat not in record.bots
    ]
    return _note(room, Played(record, room.occasion, room.setup if for_team else None), stakes)


def _note(room: Room, news: News, stakes: Iterable[Stake]) -> Room:
    note = Note(room.notes_made + 1, news, tuple(stakes))
    if not note.stakes:
        return room
    return replace(room, unfiled=(*room.unfiled, note)[-MOST_UNFILED:], notes_made=note.number)


def drop_filed(room: Room, up_to: int) -> Room:
    return replace(room, unfiled=tuple(note for note in room.unfiled if note.number > up_to))
