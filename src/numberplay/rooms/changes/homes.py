"""Players who have a record: laying a table for them, their coming back, and forgetting them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from numberplay.engine.bots import Skill
from numberplay.engine.entry import Kit
from numberplay.engine.refusals import Refused
from numberplay.rooms.changes import devices, matches, seating
from numberplay.rooms.changes.following import NAMELESS
from numberplay.rooms.changes.matches import Log
from numberplay.rooms.commands import Amend, Arrival, Join, MoveSeat, Rejoin
from numberplay.rooms.learner import Known
from numberplay.rooms.players import Creature, Home, Player
from numberplay.rooms.room import HOST_DEVICE, Room
from numberplay.rooms.setup import Setup


class Rival(NamedTuple):
    """A bot. Without a name and a creature it is the next of the usual cast."""

    skill: Skill
    face: tuple[str, Creature] | None = None
    team: int | None = None
    """If any bot's is given, everybody else is in the first team."""


class Table(NamedTuple):
    """A game that is laid for some children, who see no lobby if it can start."""

    setup: Setup
    kit: Kit | None = None
    bots: Sequence[Rival] = ()
    occasion: str | None = None
    guests: Sequence[tuple[str, Creature]] = ()
    """People with no record, who play on the children's device."""


def lay(room: Room, table: Table, arrivals: Sequence[Arrival]) -> Room:
    """It is dealt when the host's screen arrives, so that no clock runs before it is seen."""
    room = replace(room, setup=table.setup, occasion=table.occasion, deals_on_arrival=True)
    if table.kit:
        room = room.with_kit(table.kit)
    for arrival in arrivals:
        room = seating.join_known(room, HOST_DEVICE, arrival)
    for name, creature in table.guests:
        room = seating.join(room, HOST_DEVICE, Join(name, creature))
    teams = [None] * len(room.players) + [rival.team for rival in table.bots]
    for rival in table.bots:
        room = seating.add_bot(room, rival.skill)
        if rival.face:
            name, creature = rival.face
            room = room.with_player(replace(room.players[-1], name=name, creature=creature))
    if any(teams):
        for player, team in zip(room.players, teams, strict=True):
            own = player.own.changed(room.entry, team=team or 0)
            room = room.with_player(replace(player, own=own))
    return room


def deal_if_laid(room: Room, known: Mapping[int, Known] | None) -> Room:
    if not (room.deals_on_arrival and room.device(HOST_DEVICE).online):
        return room
    room = replace(room, deals_on_arrival=False)
    with suppress(Refused):
        return matches.start(room, known)
    with suppress(Refused):  # A bot takes the place of the friend whom they last played.
        return matches.start(seating.add_bot(room, Skill.EASY), known)
    return room  # The lobby says what is missing.


def player_from(room: Room, home: Home) -> Player | None:
    return next((each for each in room.players if each.home == home and not each.left), None)


def join(room: Room, device: int, arrival: Arrival, log: Log) -> Room:
    """A child who is here already, on another device, is not seated twice."""
    if not (player := player_from(room, arrival.home)):
        return seating.join_known(room, device, arrival)
    if player.device == device:
        return room
    room = room.with_player(replace(player, joined_on=device))
    return seating.move_seat(room, MoveSeat(player.id, device), log)


def rejoin(room: Room, wish: Rejoin, log: Log) -> Room:
    """A browser that has lost its token stands in for the device that it was, host or not."""
    if not (player := player_from(room, wish.arrival.home)):
        return room
    if not room.device_with(wish.token_hash):
        old = next((each for each in room.devices if each.id == player.joined_on), None)
        if old and not old.online and player.device == old.id:
            return room.with_device(replace(old, token_hash=wish.token_hash, tabs=()))
        room = devices.arrive(room, wish.token_hash)
        room = devices.drop(room, room.devices_seen)
    device = room.device_with(wish.token_hash)
    assert device
    return join(room, device.id, wish.arrival, log)


def amend(room: Room, change: Amend) -> Room:
    for player in room.players:
        if player.home != change.home:
            continue
        if learner := change.learner:
            looks = replace(player, name=learner.name, creature=learner.creature, age=learner.age)
            room = room.with_player(looks)
        else:
            room = room.with_player(replace(player, name=NAMELESS, home=None, age=None))
            room = seating.remove(room, HOST_DEVICE, player.id)
    return room
