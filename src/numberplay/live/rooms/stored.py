"""Rooms in the store: making and reading them."""

import hashlib
import logging
from collections.abc import Callable
from itertools import count
from random import Random

from numberplay.engine.refusals import Reason, Refused
from numberplay.live.replica import create, refusing_store_errors
from numberplay.rooms.codes import new_code
from numberplay.rooms.room import Room, new_room
from numberplay.rooms.setup import GameId, Setup
from numberplay.rooms.snapshots import decode_room, encode_room
from numberplay.storage.store import Store

ROOMS = "room/"

logger = logging.getLogger(__name__)


def room_key(code: str) -> str:
    return ROOMS + code


def hash_token(token: str, code: str) -> str:
    """With the code, so that the store does not show which rooms one browser has been in."""
    return hashlib.sha256(f"{code}/{token}".encode()).hexdigest()


async def create_room(
    store: Store,
    random: Random,
    now_ms: int,
    game: GameId,
    host_token: str,
    prepare: Callable[[Room], Room] = lambda room: room,
) -> str:
    """Its code."""
    seed, attempts = random.randbytes(16).hex(), count()
    while True:
        code = new_code(random, next(attempts))
        room = new_room(code, seed, Setup(game), hash_token(host_token, code), now_ms)
        if await create(store, room_key(code), encode_room(prepare(room))):
            return code


async def load_room(store: Store, code: str) -> tuple[int, Room]:
    with refusing_store_errors():
        saved = await store.load(room_key(code))
    if saved is None:
        raise Refused(Reason.UNKNOWN_ROOM)
    try:
        return saved.version, decode_room(saved.snapshot)
    except Refused:
        raise
    except Exception as error:
        logger.exception("Room %s will not load.", code)
        raise Refused(Reason.ROOM_UNREADABLE) from error
