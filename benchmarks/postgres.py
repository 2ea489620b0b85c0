"""What a move costs on PostgreSQL, beside SQLite under the same load."""

import sys
from statistics import median

from benchmarks.comparison import Comparison
from benchmarks.load import ROOMS
from benchmarks.servers import Database, Run, under_load
from tests.support.postgres import Postgres

ON_DISK = "/var/tmp"
"""The usual temporary folder may be memory, which would make durability free."""


def measure(quick: bool) -> list[Comparison]:
    rounds, warm_up_s, measure_s = (1, 3, 5) if quick else (3, 3, 10)
    sqlite: list[Run] = []
    postgres: list[Run] = []
    with Postgres(ON_DISK) as running:
        for number in range(1, rounds + 1):
            print(f"Round {number} of {rounds}: SQLite, then PostgreSQL", file=sys.stderr)
            sqlite.append(under_load("numberplay", ROOMS, warm_up_s, measure_s))
            database = Database(running.new_database(), running.process.pid)
            postgres.append(under_load("numberplay", ROOMS, warm_up_s, measure_s, database))

    def row(what: str, unit: str, figure: str, baseline: str | None = None) -> Comparison:
        ours = median(getattr(run, figure) for run in postgres)
        theirs = median(getattr(run, baseline or figure) for run in sqlite)
        return Comparison(what, unit, ours, "The server on SQLite", theirs)

    cpu = "cpu_us_per_action"
    return [
        row("The server's CPU a move, on PostgreSQL", "µs", cpu),
        row("PostgreSQL's own CPU a move", "µs", "database_cpu_us_per_action", cpu),
        row("A move's p50, on PostgreSQL", "ms", "p50_ms"),
        row("A move's p99, on PostgreSQL", "ms", "p99_ms"),
        row("Moves kept up with, on PostgreSQL", "a second", "actions_per_s"),
    ]
