"""Folders in which an SQLite file is not safe: its locks do not reach another computer."""

import os
import re
from pathlib import Path

import psutil

_SYNCED = re.compile(
    r"(dropbox|onedrive|google ?drive|my drive|shared drives|icloud ?drive|mobile documents"
    r"|cloudstorage|nextcloud|owncloud|box sync|pcloud ?drive|proton ?drive|synologydrive"
    r"|megasync|seafile|yandex\.?disk)( - .*| \(.*\))?",
    re.IGNORECASE,
)
_SYNC_MARKS = (".stfolder", ".dropbox.cache")
_NETWORK = re.compile(r"nfs|cifs|smb|afp|afs$|webdav|davfs|sshfs|rclone|gvfs|ceph|gluster|9p")


def hazard_of(database: Path) -> str | None:
    """What kind of unsafe folder it is in, if any."""
    real = database.resolve()
    if real.drive.startswith("\\\\") or _is_on_network(real):
        return "a network folder"
    for folder in real.parents:
        # Not Path.exists, which raises where a folder may not be searched.
        is_marked = any(os.path.lexists(folder / mark) for mark in _SYNC_MARKS)
        if is_marked or _SYNCED.fullmatch(folder.name):
            return "a synced folder"
    return None


def _is_on_network(path: Path) -> bool:
    try:
        mounts = {Path(each.mountpoint): each for each in psutil.disk_partitions(all=True)}
    except OSError:  # A sandbox may hide them.
        return False
    mount = next((mounts[folder] for folder in path.parents if folder in mounts), None)
    return mount is not None and bool(
        _NETWORK.search(mount.fstype) or "remote" in mount.opts.split(",")
    )
