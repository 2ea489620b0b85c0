"""Classes of 30 in the shop, each child on a device and answering every 3 s, with a teacher's page
and a projector open. An answer is timed from its sending to the reply, which follows the commit."""

import asyncio
import os
import secrets
import time
from itertools import count
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import Any, NamedTuple

import msgspec
from aiohttp import ClientSession, ClientWebSocketResponse, TCPConnector

from benchmarks.comparison import Comparison
from benchmarks.servers import serving
from numberplay.games.shop.bot import worked_out
from numberplay.games.shop.views import OrderView

CHILDREN = 30
ANSWER_S = 3
SLIPS = 0.2
BUDGETS_MS = {1: 50, 20: 100}


class Run(NamedTuple):
    p99_ms: float
    cpu_ms_per_answer: float
    watched_kb_per_s: float


class Screen:
    """It reads a view only when it needs one, so that the load costs less than the server."""

    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self._socket, self._numbers = socket, count(1)
        self._replies = asyncio.Queue[str]()
        self._update = ""
        self.received_bytes = 0
        self.listening = asyncio.create_task(self._listen())

    async def _listen(self) -> None:
        async for message in self._socket:
            self.received_bytes += len(message.data)
            if message.data.startswith('{"type":"Update"'):
                self._update = message.data
            else:
                self._replies.put_nowait(message.data)

    @property
    def view(self) -> Any:  # noqa: ANN401
        return msgspec.json.decode(self._update)["view"]

    async def ask(self, kind: str, **fields: object) -> None:
        ask = {"type": "Ask", "number": next(self._numbers), "command": {"type": kind, **fields}}
        await self._socket.send_str(msgspec.json.encode(ask).decode())
        reply = await asyncio.wait_for(self._replies.get(), 60)
        if msgspec.json.decode(reply)["refusal"]:
            raise RuntimeError(f"Refused: {reply}")


async def connect(http: ClientSession, code: str, **keys: str) -> Screen:
    socket = await http.ws_connect(f"/api/classes/{code}/socket")
    await socket.send_json({"type": "Hello", "token": None, "tab": secrets.token_hex(4), **keys})
    return Screen(socket)


async def start_lesson(
    http: ClientSession, children: int, per_device: int = 1
) -> tuple[str, list[Screen], dict[str, Screen]]:
    """The class's code, its teacher's page and projector, and the devices by their tokens."""
    names = [f"Child {number}" for number in range(children)]
    async with http.post("/api/classes", json={"title": "", "names": names}) as answer:
        made = await answer.json()
    teacher = await connect(http, made["code"], key=made["key"])
    await teacher.ask("OpenLesson", activity={"topic": "shop-own-level"})
    devices = {}
    for first in range(1, children + 1, per_device):
        token = secrets.token_hex(24)
        devices[token] = await connect(http, made["code"], token=token)
        for child in range(first, first + per_device):
            await devices[token].ask("TapName", child=child)
    await teacher.ask("StartAll")
    return made["code"], [teacher, await connect(http, made["code"])], devices


async def _play(device: Screen, random: Random, seconds: int, waits_ms: list[float]) -> None:
    due_s = time.perf_counter() + random.uniform(0, ANSWER_S)
    for _ in range(seconds // ANSWER_S):
        await asyncio.sleep(due_s - time.perf_counter())
        match = device.view["table"]["room"]["match"]
        action: object = {"type": "TellAge", "age": random.randint(6, 9)}
        if order := match["game"]["counters"][0]["order"]:
            seen = msgspec.convert(order, OrderView)
            action = worked_out(seen, ANSWER_S * 1000, slips=random.random() < SLIPS)
        sent_s = time.perf_counter()
        await device.ask("Play", match=match["number"], player=match["lineup"][0], action=action)
        waits_ms.append((time.perf_counter() - sent_s) * 1000)
        due_s += ANSWER_S


def _cpu_ms(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) * 1000 / os.sysconf("SC_CLK_TCK")


async def _under_load(port: int, pid: int, classes: int, children: int, seconds: int) -> Run:
    async with ClientSession(f"http://127.0.0.1:{port}", connector=TCPConnector(limit=0)) as http:
        lessons = [await start_lesson(http, children) for _ in range(classes)]
        devices = [device for _, _, each in lessons for device in each.values()]
        watching = [screen for _, each, _ in lessons for screen in each]
        random, waits_ms = Random(1), list[float]()
        await asyncio.gather(*(_play(each, random, 2 * ANSWER_S, []) for each in devices))
        before, cpu_ms = sum(screen.received_bytes for screen in watching), _cpu_ms(pid)
        await asyncio.gather(*(_play(each, random, seconds, waits_ms) for each in devices))
        return Run(
            quantiles(waits_ms, n=100, method="inclusive")[98],
            (_cpu_ms(pid) - cpu_ms) / len(waits_ms),
            (sum(screen.received_bytes for screen in watching) - before) / 1000 / seconds,
        )


def measure(quick: bool) -> list[Comparison]:
    seconds, found = 12 if quick else 60, {}
    for classes, children in ((1, CHILDREN), (1, 2 * CHILDREN), (20, CHILDREN)):
        with serving("numberplay") as server:
            found[classes, children] = asyncio.run(_under_load(*server, classes, children, seconds))
    usual_kb, double_kb = (
        found[1, children].watched_kb_per_s for children in (CHILDREN, 2 * CHILDREN)
    )
    waits = (
        Comparison(
            f"p99 of an answer, with {classes} × {CHILDREN} children in the shop",
            "ms",
            found[classes, CHILDREN].p99_ms,
            "budget",
            budget_ms,
        )
        for classes, budget_ms in BUDGETS_MS.items()
    )
    what = f"Updates to the teacher and the projector, with {2 * CHILDREN} children"
    return [
        *waits,
        Comparison(
            "Server CPU for an answer, with 20 classes", "ms", found[20, CHILDREN].cpu_ms_per_answer
        ),
        Comparison(what, "kB/s", double_kb, f"with {CHILDREN}", usual_kb),
    ]
