"""Putting players into teams, for the games that have them."""

from msgspec.structs import replace

from numberplay.games.catalogue import ENTRIES
from numberplay.rooms.players import Player, PlayerSetup
from numberplay.rooms.room import Room
from numberplay.rooms.setup import Setup

TEAM_GAMES = [entry for entry in ENTRIES if entry.in_teams]


def team_of(room: Room, own: PlayerSetup) -> int:
    """In the game that is chosen."""
    return own.of(room.entry).team if room.entry.in_teams else 0


def in_teams_of(own: PlayerSetup, other: PlayerSetup) -> PlayerSetup:
    for entry in TEAM_GAMES:
        own = own.changed(entry, team=other.of(entry).team)
    return own


def in_smallest_teams(
    room: Room, own: PlayerSetup, playing: list[Player], device: int | None = None
) -> PlayerSetup:
    """Where there is a choice, with somebody who is on this device."""
    for entry in TEAM_GAMES:
        teams = [
            [each.device for each in playing if each.own.of(entry).team == team]
            for team in range(room.setup.of(entry).teams)
        ]
        misfits = [(len(devices), not (device and device in devices)) for devices in teams]
        own = own.changed(entry, team=misfits.index(min(misfits)))
    return own


def dealt_afresh(room: Room, before: Setup, *, if_uneven: bool) -> Room:
    """Where the number of teams has changed. People are dealt first, and then bots."""
    for entry in TEAM_GAMES:
        count = room.setup.of(entry).teams
        teams = [player.own.of(entry).team for player in room.players]
        sizes = [teams.count(team) for team in range(count)]
        if count == before.of(entry).teams and not (if_uneven and max(sizes) - min(sizes) > 1):
            continue
        people_first = sorted(room.players, key=lambda each: (bool(each.bot), each.own.sits_out))
        for index, player in enumerate(people_first):
            own = player.own.changed(entry, team=index % count)
            room = room.with_player(replace(player, own=own))
    return room
