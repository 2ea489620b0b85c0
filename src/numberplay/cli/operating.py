"""The flags of `serve` that the operator of a public server needs."""

import re
from difflib import get_close_matches
from functools import partial
from ipaddress import ip_network
from typing import Annotated, Literal, TypeAlias

import typer

from numberplay.cli.output import Failure
from numberplay.web.limits.limiter import Limiter
from numberplay.web.limits.settings import Limits

SHORTEST_KEY = 12
_option = partial(typer.Option, rich_help_panel="On a public server")

Key: TypeAlias = Annotated[
    str | None,
    _option(
        "--key",
        envvar="NUMBERPLAY_KEY",
        help="Ask for this before a room or a class is opened. Joining needs no key.",
    ),
]
Proxies: TypeAlias = Annotated[
    list[str] | None,
    _option(
        "--proxy",
        metavar="ADDRESS",
        help="Believe the X-Forwarded headers from this address or network. May be repeated.",
    ),
]
ChangedLimits: TypeAlias = Annotated[
    list[str] | None,
    _option(
        "--limit",
        metavar="NAME=N",
        help=f"Change one of {', '.join(Limits.__struct_fields__)}. May be repeated.",
    ),
]
MetricsAt: TypeAlias = Annotated[
    str | None,
    _option(
        "--metrics",
        metavar="[HOST:]PORT",
        help="Serve Prometheus metrics there. Without a host, to this computer only.",
    ),
]
LogLevel: TypeAlias = Annotated[
    Literal["info", "warning", "error"],
    _option("--log-level", help="What to log on standard error."),
]


def make_limiter(key: str | None, proxies: list[str], changed_limits: list[str]) -> Limiter:
    if key is not None and len(key := key.strip()) < SHORTEST_KEY:
        raise Failure(f"The key must have at least {SHORTEST_KEY} characters.")
    limits = Limits(**dict(map(_limit, changed_limits)))
    return Limiter(limits, key=key, proxies=[_network(proxy) for proxy in proxies])


def _limit(setting: str) -> tuple[str, int]:
    name, _, number = (part.strip() for part in setting.partition("="))
    name = name.replace("-", "_")
    if name not in Limits.__struct_fields__:
        [nearest] = get_close_matches(name, Limits.__struct_fields__, n=1, cutoff=0)
        raise Failure(f"--limit knows no {name!r}. Did you mean {nearest}?")
    if not re.fullmatch(r"[1-9][0-9]{0,8}", number):
        raise Failure(f"--limit {name} must be from 1 to 999999999, but got {number!r}.")
    return name, int(number)


def _network(proxy: str) -> str:
    try:
        return str(ip_network(proxy, strict=False))
    except ValueError:
        raise Failure(
            f"--proxy must look like 127.0.0.1 or 10.0.0.0/8, but got {proxy!r}."
        ) from None


def metrics_address(metrics: str) -> tuple[str, int]:
    host, _, port = metrics.rpartition(":")
    if not re.fullmatch(r"[0-9]{1,5}", port) or int(port) > 65535:
        raise Failure(f"--metrics must look like 9642 or 10.0.0.5:9642, but got {metrics!r}.")
    return host.strip("[]") or "127.0.0.1", int(port)
