"""Running the application on uvicorn."""

import asyncio
import errno
import logging
import signal
import socket
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from types import FrameType

import uvicorn
from starlette.applications import Starlette

from numberplay.web.connections import http_protocol, most_connections
from numberplay.web.limits.settings import LARGEST_FRAME, Limits
from numberplay.web.sockets.wire import Socket

PING_S = 10
PONG_WAIT_S = 5
_OTHER_FILES = 200
_LOOK_S = 0.2

logger = logging.getLogger(__name__)


class CannotListen(Exception):
    """The message is one line for the server's owner."""


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotListen(
                f"Port {port} is in use by another program. If that is numberplay, open"
                f" http://localhost:{port}/. If not, choose another port with --port."
            ) from error
        cause = str(error.strerror).partition(" (while")[0]
        raise CannotListen(f"Cannot listen on {host}, port {port}: {cause}.") from error
    except (ValueError, TypeError) as error:
        raise CannotListen(f"Cannot listen on {host}, port {port}: {error}.") from error


async def keep_listening(
    listener: socket.socket, serve_on: Callable[[socket.socket], Awaitable[None]]
) -> None:
    """On Windows, asyncio closes a listener if a client hangs up just as it is being accepted."""
    host, port = listener.getsockname()[:2]
    while True:
        await asyncio.sleep(_LOOK_S)
        if listener.fileno() == -1:
            with suppress(CannotListen):  # It is tried again.
                await serve_on(listener := listen(host, port))
                logger.warning("The system closed port %d, which is now open again.", port)


def allow_open_files(limits: Limits) -> None:
    """Each connection is an open file, and systems start a program off with as few as 256."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (most_connections(limits) + _OTHER_FILES, most, 10_240):  # macOS's most.
            if not 0 <= allowed < wanted:
                return
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
                return


class Server(uvicorn.Server):
    def __init__(self, app: Starlette, on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            app,
            http=http_protocol(app.state.guard.limits),
            ws=Socket,
            ws_per_message_deflate=False,  # It breaks Safari 15.
            ws_max_size=LARGEST_FRAME,
            ws_ping_interval=PING_S,
            ws_ping_timeout=PONG_WAIT_S,
            lifespan="off",
            proxy_headers=False,  # It would trust this computer unasked. The app has its own.
            server_header=False,
            log_config=None,
            log_level="warning",
            access_log=False,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._on_ready = on_ready
        self._watches: list[asyncio.Task[None]] = []

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """uvicorn's would raise the signal again, and SIGTERM would end us with the store open."""
        logger.info("Stopping on %s", signal.Signals(sig).name)
        self.force_exit = self.should_exit and sig == signal.SIGINT
        self.should_exit = True

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        start = super().startup
        self._watches = [
            asyncio.create_task(keep_listening(each, lambda new: start([new])))
            for each in sockets or ()
        ]
        await start(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for watch in self._watches:
            watch.cancel()
        await super().shutdown(sockets)
