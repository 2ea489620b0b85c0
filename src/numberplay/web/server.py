"""Running the application on aiohttp."""

import asyncio
import errno
import logging
import signal
import socket
import sys
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import web
from aiohttp.http import HttpProcessingError

from numberplay.web.connection import Connection, most_connections
from numberplay.web.keys import LIMITER
from numberplay.web.limits.settings import LARGEST_FRAME, Limits

if sys.platform == "win32":
    from asyncio import new_event_loop

    _STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK)
else:
    from uvloop import new_event_loop

    _STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)

_OTHER_FILES = 200
_LOOK_S = 0.2
_BACKLOG = 2048
_STOPPING_S = 3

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


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A stranger's broken request is answered, and not worth a traceback."""
    callers = (HttpProcessingError, web.RequestPayloadError)
    return not (record.exc_info and isinstance(record.exc_info[1], callers))


logging.getLogger("aiohttp.server").addFilter(_is_our_fault)


class Server:
    def __init__(self, app: web.Application, on_ready: Callable[[], None]) -> None:
        self._app, self._on_ready = app, on_ready
        self._stopping = asyncio.Event()
        self.connections = set[Connection]()

    def run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(self.serve(listener))

    def stop(self) -> None:
        """From any thread, once it is ready."""
        self._loop.call_soon_threadsafe(self._stopping.set)

    async def serve(self, listener: socket.socket) -> None:
        self._loop = asyncio.get_running_loop()
        if threading.current_thread() is threading.main_thread():
            for number in _STOP_SIGNALS:
                signal.signal(number, self._on_signal)
        runner = web.AppRunner(
            self._app,
            access_log=None,
            auto_decompress=False,
            shutdown_timeout=_STOPPING_S,
            timeout_ceil_threshold=float("inf"),
            # Out of the way, as a Connection limits the head as a whole.
            max_line_size=LARGEST_FRAME,
            max_field_size=LARGEST_FRAME,
        )
        await runner.setup()
        listening: list[asyncio.Server] = []

        def accept() -> Connection:
            assert runner.server
            return Connection(runner.server(), self._app[LIMITER].limits, self.connections)

        async def serve_on(port: socket.socket) -> None:
            listening[:] = [await self._loop.create_server(accept, sock=port, backlog=_BACKLOG)]

        await serve_on(listener)
        watch = asyncio.create_task(keep_listening(listener, serve_on))
        try:
            self._on_ready()
            await self._stopping.wait()
        finally:
            watch.cancel()
            listening[0].close()
            await runner.cleanup()
            for connection in list(self.connections):
                connection.transport.abort()

    def _on_signal(self, number: int, _frame: object) -> None:
        logger.info("Stopping on %s", signal.Signals(number).name)
        signal.signal(signal.SIGINT, signal.default_int_handler)  # Ctrl+C now stops it at once.
        if not self._loop.is_closed():
            self.stop()
