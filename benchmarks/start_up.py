"""From starting the process to the first healthy answer."""

import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from http.client import HTTPConnection

from benchmarks.comparison import Comparison, medians, milliseconds

PATIENCE_S = 30
BARE_SERVER = """
import sys
from aiohttp import web
async def health(_): return web.Response()
app = web.Application()
app.router.add_get("/health", health)
web.run_app(app, host="127.0.0.1", port=int(sys.argv[-1]))
"""


def _await_health(port: int) -> None:
    give_up = time.monotonic() + PATIENCE_S
    while time.monotonic() < give_up:
        with suppress(OSError), closing(HTTPConnection("127.0.0.1", port, PATIENCE_S)) as http:
            http.request("GET", "/health")
            if http.getresponse().status == 200:
                return
        time.sleep(0.005)
    raise TimeoutError("The server did not become healthy")


def _start_ms(*arguments: str) -> float:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    line = [sys.executable, *arguments, "--port", str(port)]
    quiet = subprocess.DEVNULL
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(line, cwd=folder, stdout=quiet, stderr=quiet) as server,
    ):
        try:
            return milliseconds(lambda: _await_health(port))
        finally:
            server.kill()


def measure(quick: bool) -> list[Comparison]:
    serve = [
        "-m",
        "numberplay",
        "serve",
        "--no-open",
        "--host",
        "127.0.0.1",
        "--database",
        "new.db",
    ]
    ours, bare = medians(
        lambda: _start_ms(*serve), lambda: _start_ms("-c", BARE_SERVER), 3 if quick else 11
    )
    return [Comparison("Start-up, with a new database", "ms", ours, "bare aiohttp", bare)]
