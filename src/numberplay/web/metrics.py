"""Prometheus metrics, on a port of their own so that no route or proxy leads players to them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate

from prometheus_client import CollectorRegistry, ProcessCollector, start_http_server
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)
from prometheus_client.registry import Collector

from numberplay.live.service import Service
from numberplay.web.addresses import http_url
from numberplay.web.counters import ANSWER_BOUNDS_S
from numberplay.web.limits.limiter import Limiter
from numberplay.web.server import CannotListen


class Readings(Collector):
    """Runs on the metrics' own thread, so it copies whatever it walks through."""

    def __init__(self, service: Service, limiter: Limiter) -> None:
        self._service, self._limiter = service, limiter

    def collect(self) -> Iterator[Metric]:
        limiter, counters = self._limiter, self._limiter.counters
        yield GaugeMetricFamily("numberplay_sockets", "Open sockets", limiter.sockets.taken)
        yield GaugeMetricFamily("numberplay_rooms", "Rooms and classes in use", len(limiter.rooms))
        yield CounterMetricFamily("numberplay_opened", "Rooms and classes opened", counters.opened)
        yield CounterMetricFamily("numberplay_messages", "Messages received", counters.messages)
        yield _by(
            "status", "numberplay_responses", "HTTP responses", list(counters.responses.items())
        )
        yield _by("reason", "numberplay_refusals", "Refusals", list(counters.refusals.items()))
        for name, count in list(self._service.counts.items()):
            yield CounterMetricFamily(f"numberplay_{name}", name.replace("_", " "), count)
        bounds = [*map(str, ANSWER_BOUNDS_S), "+Inf"]
        yield HistogramMetricFamily(
            "numberplay_command_seconds",
            "From reading an accepted command to having it on disk",
            buckets=list(zip(bounds, accumulate(counters.answers), strict=True)),
            sum_value=counters.answering_s,
        )


def _by(label: str, name: str, meaning: str, counts: Sequence[tuple[object, int]]) -> Metric:
    family = CounterMetricFamily(name, meaning, labels=[label])
    for value, count in counts:
        family.add_metric([str(value)], count)
    return family


@contextmanager
def serving_metrics(host: str, port: int, service: Service, limiter: Limiter) -> Iterator[str]:
    """Yields their address."""
    registry = CollectorRegistry()
    registry.register(Readings(service, limiter))
    ProcessCollector(registry=registry)
    try:
        server, _ = start_http_server(port, host, registry)
    except (OSError, UnicodeError) as error:
        raise CannotListen(f"Cannot serve metrics on {host}, port {port}: {error}.") from error
    with server:
        try:
            yield http_url(host, server.server_port) + "metrics"
        finally:
            server.shutdown()
