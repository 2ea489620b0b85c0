"""The one way that a room changes."""

from msgspec.structs import replace

from numberplay.engine import inputs
from numberplay.engine.refusals import Reason, Refused
from numberplay.records.events import Record
from numberplay.rooms import commands
from numberplay.rooms.changes import (
    absence,
    devices,
    following,
    homes,
    last_call,
    matches,
    noting,
    seating,
)
from numberplay.rooms.changes.bots import note_host
from numberplay.rooms.changes.matches import Log
from numberplay.rooms.changes.timing import advance, resume
from numberplay.rooms.room import HOST_DEVICE, Room


def step(room: Room, happening: commands.RoomInput, now_ms: int) -> tuple[Room, list[Record]]:
    """The next room and the records to keep with it. Raises Refused."""
    log: Log = []
    if isinstance(happening, commands.Reopen):
        room = devices.drop_all(room)
    room = advance(room, now_ms, log)
    match happening:
        case commands.Arrive(token_hash, known):
            room = homes.deal_if_laid(note_host(devices.arrive(room, token_hash)), known)
        case commands.Rejoin():
            room = homes.rejoin(room, happening, log)
        case commands.Amend():
            room = homes.amend(room, happening)
        case commands.Filed(number):
            room = noting.drop_filed(room, number)
        case commands.Lend():
            room = matches.lend(room, happening)
        case commands.Drop(device):
            room = note_host(devices.drop(room, device))
        case commands.Follow(plan, known):
            room = following.follow(room, plan, log, known or {})
        case commands.Sent() if not devices.is_resend(room, happening):
            room = devices.note_number(_obey(room, happening, log), happening)
    room = devices.time_hosts_absence(room)
    return following.catch_up(absence.take_roll(room, log), log), log


def _stands_in_for_host(room: Room, device: int, command: commands.Command) -> bool:
    may = isinstance(command, commands.Resume | commands.EndGame)
    return may and room.host_gone and room.has_played_on(device)


def _obey(room: Room, sent: commands.Sent, log: Log) -> Room:
    device, command = sent.device, sent.command
    match command:
        case commands.Play(action=commands.Here() as here):
            return last_call.hear(room, device, here, log)
        case commands.Play():
            return matches.play(room, device, command, log)
        case commands.Join() if sent.arrival:
            return homes.join(room, device, sent.arrival, log)
        case commands.Join():
            return seating.join(room, device, command)
        case commands.Remove(player):
            return seating.remove(room, device, player)
        case commands.SitIn(player):
            return seating.sit_in(room, device, player)
        case commands.Start() if room.may_play_again(device):
            return matches.start(room, sent.known)
        case _ if device != HOST_DEVICE and not _stands_in_for_host(room, device, command):
            raise Refused(Reason.HOST_ONLY)
        case commands.Configure(setup):
            return replace(seating.configure(room, setup), occasion=None)
        case commands.AddBot(skill):
            return seating.add_bot(room, skill)
        case commands.ChooseKit(kit):
            return replace(matches.clear(room), occasion=None).with_kit(kit.checked())
        case commands.AdjustPlayer():
            return seating.adjust(room, command, log)
        case commands.MoveSeat():
            return seating.move_seat(room, command, log)
        case commands.Start():
            return matches.start(room, sent.known)
        case commands.Pause():
            paused = replace(room.require_playing(), paused=True, countdown_ms=absence.COUNTDOWN_MS)
            return replace(room, match=paused)
        case commands.Resume():
            return resume(room)
        case commands.SkipPlayer(player):
            return absence.skip(room, player, log)
        case commands.HostPlay():
            return matches.play_as_host(room, command, log)
        case commands.EndGame():
            return matches.feed(room, inputs.Stop(), log)
        case commands.ToLobby():
            return replace(matches.clear(room), occasion=None)
