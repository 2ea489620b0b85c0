"""Devices coming and going, and the numbering of their commands."""

from msgspec.structs import replace

from numberplay.engine import resends
from numberplay.engine.refusals import Reason, Refused
from numberplay.rooms.commands import Sent
from numberplay.rooms.room import HOST_DEVICE, Device, Room

MOST_DEVICES = 64
TABS_REMEMBERED = 8


def arrive(room: Room, token_hash: str) -> Room:
    if known := room.device_with(token_hash):
        return room.with_device(replace(known, online=True))
    devices = room.devices
    if len(devices) == MOST_DEVICES:
        needed = {HOST_DEVICE, *(player.device for player in room.players)}
        spare = next((each for each in devices if not each.online and each.id not in needed), None)
        if spare is None:
            raise Refused(Reason.TOO_MANY_DEVICES, most=MOST_DEVICES)
        devices = tuple(each for each in devices if each is not spare)
    device = Device(room.devices_seen + 1, token_hash, online=True)
    return replace(room, devices=(*devices, device), devices_seen=device.id)


def drop(room: Room, device_id: int) -> Room:
    return room.with_device(replace(room.device(device_id), online=False))


def drop_all(room: Room) -> Room:
    return replace(room, devices=tuple(replace(each, online=False) for each in room.devices))


def time_hosts_absence(room: Room) -> Room:
    if room.plan or room.device(HOST_DEVICE).online:
        return room if room.host_left_ms is None else replace(room, host_left_ms=None)
    if room.host_left_ms is None or room.host_left_ms > room.stepped_ms:  # A clock set back.
        return replace(room, host_left_ms=room.stepped_ms)
    return room


def is_resend(room: Room, sent: Sent) -> bool:
    return resends.is_resend(room.device(sent.device).tabs, sent.tab, sent.number)


def note_number(room: Room, sent: Sent) -> Room:
    device = room.device(sent.device)
    tabs = resends.with_number(device.tabs, sent.tab, sent.number, TABS_REMEMBERED)
    return room.with_device(replace(device, tabs=tabs))
