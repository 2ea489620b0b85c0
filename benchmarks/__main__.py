import argparse
import json
from importlib import import_module

from rich.console import Console
from rich.table import Table

from benchmarks import load
from benchmarks.comparison import Comparison

COMPARED = [
    "start_up",
    "brewing",
    "bots",
    "waiting",
    "shop",
    "classes",
    "simulation",
    "environment",
    "clues",
    "learning",
    "records",
    "path",
    "reports",
    "page",
    "site",
    "scale",
    "postgres",
]
PARTS = ["load", *COMPARED]

parser = argparse.ArgumentParser(prog="scripts/bench", description="Measures numberplay's speed.")
parser.add_argument(
    "--quick", action="store_true", help="shorter runs, by default of the load alone"
)
parser.add_argument("--json", action="store_true", help="one JSON object")
parser.add_argument("--only", action="append", choices=PARTS, help="just this part; repeatable")
arguments = parser.parse_args()
wanted = arguments.only or (["load"] if arguments.quick else PARTS)

servers = load.measure(arguments.quick) if "load" in wanted else {}
found: list[Comparison] = []
for part in COMPARED:
    if part in wanted:
        found += import_module(f"benchmarks.{part}").measure(arguments.quick)

if arguments.json:
    printed: dict[str, object] = {
        name: {
            **{what: figure.median for what, figure in figures.items()},
            "spread": {what: [figure.least, figure.most] for what, figure in figures.items()},
        }
        for name, figures in servers.items()
    }
    printed["comparisons"] = [{**each._asdict(), "ratio": each.ratio} for each in found]
    print(json.dumps(printed))
else:
    under_load = Table("Server", *load.FIGURES, caption="Median (least to most)")
    for name, figures in servers.items():
        under_load.add_row(
            name, *("{:,.1f} ({:,.1f} to {:,.1f})".format(*f) for f in figures.values())
        )
    ratios = Table("Measure", "numberplay", "Baseline", "", "Ratio")
    for each in found:
        beside = (f"{each.theirs:,.2f} {each.unit}", f"{each.ratio:.2f}") if each.ratio else ()
        ratios.add_row(each.what, f"{each.ours:,.2f} {each.unit}", each.baseline, *beside)
    Console().print(*(table for table in (under_load, ratios) if table.rows))
