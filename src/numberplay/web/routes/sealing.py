"""Uploads that are encrypted in the browser, for networks on which there is no https.

The private key lives in this process's memory alone, so traffic that somebody recorded cannot be
opened later with anything on the disk.
"""

from functools import cache

from aiohttp import web
from msgspec import Struct
from nacl.exceptions import CryptoError
from nacl.public import Box, PrivateKey, PublicKey

from numberplay.engine.refusals import Refused
from numberplay.rosters.roster import RosterFault
from numberplay.web.http import json_response

SEALED = "application/x-nacl-box"
"""The content type of a sender's public key, followed by a nonce and a NaCl box."""
SEAL_BYTES = PublicKey.SIZE + Box.NONCE_SIZE + 16


class SealingKey(Struct, frozen=True):
    public: tuple[int, ...]


@cache
def _private_key() -> PrivateKey:
    return PrivateKey.generate()


async def public_key(_request: web.Request) -> web.Response:
    return json_response(SealingKey(tuple(bytes(_private_key().public_key))))


def unsealed(body: bytes) -> bytes:
    sender, box = body[: PublicKey.SIZE], body[PublicKey.SIZE :]
    try:
        return Box(_private_key(), PublicKey(sender)).decrypt(box)
    except CryptoError:
        raise Refused(RosterFault.ROSTER_WRONG_SEAL) from None
