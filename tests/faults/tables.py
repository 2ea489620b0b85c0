"""Whole games played over real sockets by devices that, like the page, resend until answered.

The players peek at the database to choose good moves. Each table keeps a ledger of what was
acknowledged, and holds the database to it.
"""

import asyncio
import json
import secrets
from collections import Counter
from contextlib import suppress
from random import Random

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from numberplay.engine.inputs import Act
from numberplay.family.filing import Logged
from numberplay.family.keys import KEY_LENGTH, family_id, family_key
from numberplay.family.snapshots import decode_household
from numberplay.games.whotz.turn.describing import WRONG_TOTALS_RECORDED
from numberplay.live.rooms.stored import hash_token
from numberplay.records.events import GameEnded, PotionClaimed, Record, SumAnswered, TotalKeyed
from numberplay.records.outcomes import is_about, rightness
from numberplay.rooms.codes import KEY_LETTERS
from numberplay.rooms.snapshots import decode_room
from tests.games.random_play import RULES

SILENCE_S = 2


class Lost(AssertionError):
    pass


class Doubled(AssertionError):
    pass


def leaves_an_event(state, action):
    """Exactly one. Only the first few wrong totals of a hand are recorded."""
    if action["type"] == "KeyTotal":
        hand = state.phase.hand
        right = action["total"] == state.sums.operation.total(hand.tiles)
        return right or hand.wrong_totals < WRONG_TOTALS_RECORDED
    return action["type"] in ("Claim", "Show", "KeyAnswer", "PickFromTray")


class Player:
    def __init__(self, site, code, token, nth):
        self.site, self.code, self.token, self.nth = site, code, token, nth
        self.number, self.acknowledged, self.resends = 0, 0, 0
        self.socket, self._last_accepted = None, None

    async def close(self):
        if socket := self.socket:
            self.socket = None
            socket.transport.abort()
            await socket.wait_closed()

    async def stay(self):
        await self._persist({"type": "Ping"})

    async def ask(self, command):
        """Whether it was accepted."""
        while True:
            self.number += 1
            message = {"type": "Ask", "number": self.number, "command": command}
            refusal = (await self._persist(message))["refusal"]
            if not refusal:
                self.acknowledged, self._last_accepted = self.number, message
                return True
            if refusal["reason"] != "not_saved":
                assert not refusal["reason"].startswith(("room_", "unknown_", "malformed")), refusal
                return False
            await asyncio.sleep(0.1)

    async def _persist(self, message):
        while True:
            with suppress(OSError, TimeoutError, WebSocketException):
                if not self.socket:
                    await self._connect()
                return await self._exchange(message)
            self.resends += message["type"] == "Ask"
            self.nth += 1
            await self.close()
            await asyncio.sleep(0.05)

    async def _connect(self):
        url = f"ws://127.0.0.1:{await self.site.port(self.nth)}/api/rooms/{self.code}/socket"
        self.socket = await connect(url, proxy=None, max_queue=None, open_timeout=SILENCE_S)
        await self.socket.send(json.dumps({"type": "Hello", "token": self.token, "tab": "tab"}))
        # As if the last answer had been lost on its way.
        if self._last_accepted and (
            refusal := (await self._exchange(self._last_accepted))["refusal"]
        ):
            if refusal["reason"] == "not_saved":
                raise ConnectionError
            raise Doubled(f"{self._last_accepted} was taken for a new command: {refusal}")

    async def _exchange(self, message):
        await self.socket.send(json.dumps(message))
        async with asyncio.timeout(SILENCE_S):
            while (answer := json.loads(await self.socket.recv()))["type"] in ("Update", "Moved"):
                if answer.get("accepted"):
                    return {"type": "Reply", "number": answer["accepted"], "refusal": None}
        if answer["type"] == "ShutOut":
            assert answer["refusal"]["reason"] == "not_saved", answer
            raise ConnectionError
        return answer


class Table:
    """`site` has `port(nth)`, `snapshot(key)` and `events(key)`, which wait out an outage."""

    def __init__(self, site, http, game, seed, bots=0):
        token = secrets.token_hex(16)
        self.code = http.post("/api/rooms", json={"game": game, "token": token}).json()["code"]
        self.site, self.game, self.bots, self.random = site, game, bots, Random(seed)
        tokens = [token, *(secrets.token_hex(16) for _ in range(3 - bots))]
        self.players = [Player(site, self.code, each, nth) for nth, each in enumerate(tokens)]
        self.moves, self.recorded, self.potions = 0, Counter(), Counter()
        self.last_game = False
        self.family_key = "".join(secrets.choice(KEY_LETTERS) for _ in range(KEY_LENGTH))

    async def room(self):
        return decode_room(await self.site.snapshot(f"room/{self.code}"))

    async def sit_down(self):
        """The first two are children of one family, with a record each."""
        for nth, player in enumerate(self.players):
            join = {"type": "Join", "name": f"Player {nth}", "creature": "fox"}
            child = {"key": self.family_key, "id": nth + 1, "new": True}
            assert await player.ask(join | {"child": child} if nth < 2 else join)
        for _ in range(self.bots):
            assert await self.players[0].ask({"type": "AddBot", "skill": "hard"})

    async def play(self):
        """One game after another, until told that this is the last."""
        while not self.last_game:
            if not await self.players[0].ask({"type": "Start"}):
                raise Doubled("Start was refused, as a game was running.")
            while (room := await self.room()).playing:
                await self._take_a_turn(room)
            if self.game.startswith("numerus"):
                for seat, player in enumerate(room.match.state.table.players):
                    self.potions[room.matches_started, seat] = len(player.potions)

    async def _take_a_turn(self, room):
        match = room.match
        move = RULES[self.game].sensible(match.state, match.clock_ms, self.random)
        everybody_here = len(room.online) == len(self.players)
        moving = isinstance(move, Act) and move.seat < len(self.players) and not match.countdown_ms
        if not (moving and everybody_here):
            await asyncio.sleep(0.06)
            for player in self.players:
                await player.stay()
            return
        action = msgspec.to_builtins(move.action)
        play = {"match": room.matches_started, "player": match.lineup[move.seat], "action": action}
        if await self.players[move.seat].ask({"type": "Play", **play}):
            self.moves += 1
            self.recorded[room.matches_started, move.seat] += leaves_an_event(match.state, action)
        await asyncio.sleep(0.03)

    def check_nothing_lost(self, room, acknowledged=None):
        for player, number in zip(self.players, acknowledged or self.acknowledged, strict=True):
            device = room.device_with(hash_token(player.token, self.code))
            if (kept := dict(device.tabs).get("tab", 0) if device else 0) < number:
                raise Lost(f"Command {number} was acknowledged, and the last one kept is {kept}.")

    @property
    def acknowledged(self):
        return [player.acknowledged for player in self.players]

    async def audit(self):
        """Once its last game is over. Returns the number of games."""
        room = await self.room()
        self.check_nothing_lost(room)
        assert room.players_joined == len(self.players) + self.bots
        bodies = await self.site.events(f"room/{self.code}")
        recorded, potions, endings = Counter(), Counter(), []
        records = [msgspec.json.decode(body, type=Record) for body in bodies]
        for record in records:
            event = record.event
            if isinstance(event, GameEnded):
                assert event.ending != "stopped"
                endings.append(record.match)
            if isinstance(event, PotionClaimed) and not event.flaw:
                potions[record.match, event.seat] += 1
            by_hand = isinstance(event, TotalKeyed) or (
                isinstance(event, PotionClaimed) and event.ingredients
            )
            by_hand = by_hand or (self.game == "shop" and isinstance(event, SumAnswered))
            if by_hand and event.seat < len(self.players):
                recorded[record.match, event.seat] += 1
        for kept, expected in ((recorded, self.recorded), (potions, self.potions)):
            if missing := expected - kept:
                raise Lost(f"{self.game}: no events for {missing}, by game and seat.")
            if surplus := kept - expected:
                raise Doubled(f"{self.game}: too many events for {surplus}, by game and seat.")
        assert endings == list(range(1, room.matches_started + 1))
        await self._audit_children(records)
        return len(endings)

    async def _audit_children(self, records):
        async with asyncio.timeout(self.site.patience_s):
            while (await self.room()).unfiled:
                await self.players[0].stay()
        stored = await self.site.snapshot(family_key(family_id(self.family_key)))
        children = decode_household(stored).children
        assert len(children) == 2
        for seat, child in enumerate(children):
            own = [each for each in records if is_about(each, seat) and seat not in each.bots]
            lines = await self.site.events(child.logs[0])
            logged = [msgspec.json.decode(line, type=Logged).record for line in lines]
            answers = sum(rightness(each) is not None for each in own)
            counted = sum(day.answers for day in child.days)
            if (logged, counted) != (own, answers):
                finding = Doubled if len(logged) > len(own) or counted > answers else Lost
                raise finding(
                    f"{self.game}: a record has {len(logged)} of {len(own)} events,"
                    f" and {counted} of {answers} answers."
                )


async def play_through(site, http, seed, disturb):
    """Every game, with and without bots, for as long as `disturb(tables)` takes."""
    kinds = [(game, 0) for game in RULES] + [("numerus-practice", 2), ("numerus-fast", 2)]
    tables = [Table(site, http, game, seed + n, bots) for n, (game, bots) in enumerate(kinds)]

    async def disturb_and_end():
        await disturb(tables)
        for table in tables:
            table.last_game = True

    tasks = []
    try:
        await asyncio.gather(*(table.sit_down() for table in tables))
        tasks += [asyncio.create_task(table.play()) for table in tables]
        tasks.append(asyncio.create_task(disturb_and_end()))
        await asyncio.wait([*tasks], return_when=asyncio.FIRST_EXCEPTION, timeout=site.patience_s)
        for task in tasks:
            if task.done():
                task.result()
        assert all(task.done() for task in tasks), "A game did not finish."
        games = [await table.audit() for table in tables]
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await asyncio.gather(*(player.close() for table in tables for player in table.players))
    return {
        "games": sum(games),
        "moves": sum(table.moves for table in tables),
        "resends": sum(player.resends for table in tables for player in table.players),
    }
