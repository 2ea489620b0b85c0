"""`numberplay serve`."""

import gc
import logging
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import cache
from pathlib import Path
from threading import Thread
from typing import Annotated
from urllib.parse import urlsplit

import segno
import typer

from numberplay.cli import operating
from numberplay.cli.awake import awake_during_play
from numberplay.cli.databases import DatabaseOption, Place, database_place, open_store
from numberplay.cli.output import Failure, say
from numberplay.live.clock import SystemClock
from numberplay.live.service import Service
from numberplay.storage.sqlite.folders import hazard_of
from numberplay.storage.sqlite.lock import InUse, held
from numberplay.storage.store import StoreError
from numberplay.web.addresses import Whereabouts
from numberplay.web.app import make_app
from numberplay.web.logs import start_logging
from numberplay.web.server import CannotListen, Server, allow_open_files, listen

logger = logging.getLogger(__name__)


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "0.0.0.0",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8642,
    database: DatabaseOption = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address to put in QR codes and invitations."),
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    key: operating.Key = None,
    proxies: operating.Proxies = None,
    limits: operating.ChangedLimits = None,
    metrics: operating.MetricsAt = None,
    log_level: operating.LogLevel = "warning",
) -> None:
    """Serve the games to this computer and the devices on its network."""
    place, public_url = database_place(database), _checked_url(public_url)
    limiter = operating.make_limiter(key, proxies or [], limits or [])
    metrics_at = None if metrics is None else operating.metrics_address(metrics)
    start_logging(log_level)
    allow_open_files(limiter.limits)
    with ExitStack() as stack:
        try:
            # Before the port, which the first server on this file probably has.
            sign = stack.enter_context(held(place)) if isinstance(place, Path) else None
            listener = stack.enter_context(listen(host, port))
            whereabouts = Whereabouts(host, listener.getsockname()[1], public_url)
            if sign:
                with suppress(OSError):  # A full disk is for the store to report.
                    sign.write_text(whereabouts.own_url, encoding="utf-8")
            store = stack.enter_context(closing(open_store(place)))
            service = Service(store, SystemClock(), warm_up=once_in_background)
            if metrics_at:
                # Imported here, as it would slow every other start.
                from numberplay.web.metrics import serving_metrics

                metrics_url = stack.enter_context(serving_metrics(*metrics_at, service, limiter))
                say(f"Metrics are at {metrics_url}")
        except InUse as running:
            if no_open or not running.url:
                raise Failure(f"{running} Use that one, or stop it first.") from running
            say(f"{running} Opening that.")
            webbrowser.open(running.url)
            return
        except (CannotListen, StoreError) as error:
            raise Failure(error) from error
        _warn_of_folder(place)
        stack.enter_context(awake_during_play(limiter))

        def on_ready() -> None:
            logger.info("Listening on %s, port %d, with %s", host, whereabouts.port, limiter.limits)
            service.start()
            _calm_the_collector()
            _announce(whereabouts, place)
            if not no_open:
                # Some browsers keep their caller waiting until they are closed.
                Thread(target=webbrowser.open, args=[whereabouts.own_url], daemon=True).start()

        with suppress(KeyboardInterrupt):
            Server(make_app(service, whereabouts, limiter), on_ready).run(listener)
    logger.info("Stopped")


@cache
def once_in_background(work: Callable[[], None]) -> None:
    """Load what a game needs while its players are still in the lobby."""
    # A daemon that is inside a C++ library when Python exits would abort the process.
    Thread(target=work, daemon=False).start()


def _warn_of_folder(place: Place) -> None:
    if isinstance(place, Path) and (hazard := hazard_of(place)):
        logger.warning(
            "%s is in %s, where a database can be damaged. Keep it on this computer's own disk"
            " with --database, and put backups there instead.",
            place,
            hazard,
        )


def _calm_the_collector() -> None:
    """Moves leave few cycles, and looking through every room for them holds up all the rest."""
    gc.freeze()
    gc.set_threshold(10_000)


def _checked_url(url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        plain = parts.hostname and parts.port != 0 and not (parts.query or parts.fragment)
        if parts.scheme in ("http", "https") and plain:
            return url.rstrip("/") + "/"
    raise Failure(f"--public-url must look like https://example.org/maths/, but got {url!r}.")


def _announce(whereabouts: Whereabouts, database: Place) -> None:
    urls = whereabouts.urls()
    say(f"numberplay is ready at {whereabouts.own_url}")
    if urls:
        say(f"On other devices, scan this or open {urls[0]}")
    else:
        say("No other device can reach it: there is no network, or --host is this computer only.")
    code = segno.make_qr(urls[0] if urls else whereabouts.own_url)
    try:
        code.terminal(compact=True, border=2)
    except UnicodeEncodeError:
        code.terminal(border=2)
    say(f"Games are saved in {database}. Press Ctrl+C to stop.")
