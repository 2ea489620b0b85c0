"""The operators' page against the real command."""

import configparser
import re
import shlex
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import closing
from urllib.parse import quote

import httpx
import pytest
from msgspec.structs import asdict
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed

from numberplay.family import file as family_file
from numberplay.family.household import MOST_CHILDREN
from numberplay.family.kits import MOST_KIT_BYTES
from numberplay.games.numerus.decks.deck_file import LARGEST_FILE
from numberplay.live.families.records import MOST_RECORDS_FROM_ROOM
from numberplay.live.messages import DEEPEST_NESTING, LARGEST_MESSAGE
from numberplay.rooms.changes.devices import MOST_DEVICES
from numberplay.rooms.changes.seating import MOST_PLAYERS
from numberplay.web.limits import settings
from tests.support.command import failure, serving
from tests.support.device import Party
from tests.support.repository import ROOT, example
from tests.web.guarded import TOKEN, reason

pytestmark = pytest.mark.slow

PAGE = (ROOT / "docs" / "operators.md").read_text(encoding="utf-8")
KEY = "пять purple newts"
WISH = {"game": "whotz", "token": TOKEN}
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Uses signals")


@pytest.fixture
def serve(tmp_path):
    return ["serve", "--no-open", "--database", tmp_path / "games.sqlite3"]


def table(heading):
    text = PAGE.partition(f"| {heading} |")[2].partition("\n\n")[0]
    return [[cell.strip(" `") for cell in row.split("|")[1:-1]] for row in text.splitlines()[2:]]


def test_the_page_states_every_limit():
    rows = table("`--limit`")
    assert {row[0]: int(row[1].replace(",", "")) for row in rows} == asdict(settings.Limits())
    assert {row[3] for row in rows} < set(settings.Barred)
    assert dict(table("What")) == {
        "A message": f"{LARGEST_MESSAGE // 1024} kB",
        "A message, before its socket is closed unread": f"{settings.LARGEST_FRAME // 1024:,} kB",
        "Nesting in a message": f"{DEEPEST_NESTING} levels",
        "A request's headers": f"{settings.LARGEST_HEAD // 1024} kB",
        "Any upload": f"{settings.LARGEST_UPLOAD // 1024:,} kB",
        "A deck file": f"{LARGEST_FILE // 1024} kB",
        "Players in a room": f"{MOST_PLAYERS}",
        "Devices in a room": f"{MOST_DEVICES}",
        "Records made by joining one room": f"{MOST_RECORDS_FROM_ROOM}",
        "Players in a family": f"{MOST_CHILDREN}",
        "A family's decks and facts": f"{MOST_KIT_BYTES // 10**6} MB",
        "A family's file": f"{family_file.LARGEST_FILE // 10**6} MB",
        "Addresses that each rate remembers": f"{settings.ADDRESSES_REMEMBERED:,}",
        "Found codes that are remembered": f"{settings.CODES_REMEMBERED:,}",
    }


@pytest.mark.parametrize("by_flag", [True, False])
def test_a_key_is_needed_to_open_a_room_and_not_to_join_one(serve, by_flag):
    flags, env = (["--key", KEY], {}) if by_flag else ([], {"NUMBERPLAY_KEY": KEY})
    with serving(*serve, *flags, env=env) as server, closing(Party(server)) as party:
        none, wrong, right = (
            server.http.post("/api/rooms", json=WISH, headers={"Numberplay-Key": quote(key)})
            for key in ("", KEY[:-1], KEY)
        )
        assert reason(none) == (403, "operator_key_needed")
        assert reason(wrong) == (403, "wrong_operator_key")
        party.code = right.json()["code"]
        assert party.device("Mia").players == [1]


def test_limits_and_the_proxy_are_set_by_flag(serve):
    flags = ["--limit", "new_rooms_per_hour=1", "--limit", "sockets=50000", "--proxy", "127.0.0.1"]
    with serving(*serve, *flags) as server:
        statuses = [
            server.http.post("/api/rooms", json=WISH, headers={"X-Forwarded-For": each}).status_code
            for each in ("192.0.2.1", "192.0.2.2", "192.0.2.1")
        ]
    assert statuses == [201, 201, 429]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--limit", "socket=5"], "Did you mean sockets?"),
        (["--limit", "rooms=0"], "--limit rooms must be from 1"),
        (["--key", "newts"], "at least 12 characters"),
        (["--proxy", "*"], "--proxy must look like"),
        (["--metrics", "on"], "--metrics must look like"),
    ],
)
def test_a_mistyped_flag_gives_one_line(serve, flags, cause):
    assert cause in failure(*serve, "--host", "127.0.0.1", "--port", "0", *flags)


def test_a_busy_port_for_metrics_gives_one_line(serve):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        flags = ["--host", "127.0.0.1", "--port", "0", "--metrics", taken.getsockname()[1]]
        assert "Cannot serve metrics" in failure(*serve, *flags)


def test_metrics_count_play_and_are_not_where_players_are(serve):
    with serving(*serve, "--metrics", "0") as server, closing(Party(server)) as party:
        _, guest = party.open("numerus-practice")
        assert guest.ask("Pause")["reason"] == "host_only"
        url = re.search(r"http://127.0.0.1:\d+/metrics", server.printed)[0]
        families = list(text_string_to_metric_families(httpx.get(url, trust_env=False).text))
        assert server.http.get("/metrics").status_code == 404
    samples = [sample for family in families for sample in family.samples]
    values = {
        (each.name.removeprefix("numberplay_"), *each.labels.values()): each.value
        for each in samples
    }
    assert values.items() >= {
        (("sockets",), 2),
        (("rooms",), 1),
        (("opened_total",), 1),
        (("messages_total",), 6),
        (("refusals_total", "host_only"), 1),
        (("responses_total", "201"), 1),
        (("command_seconds_count",), 3),
    }
    ours = {family.name for family in families if family.name.startswith("numberplay_")}
    assert ours == {row[0].removesuffix("_total") for row in table("Metric")}


def test_prometheus_is_imported_only_for_metrics():
    script = "import sys, numberplay.cli.main; print('prometheus_client' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


@posix_only
def test_sigterm_closes_sockets_and_the_database_and_the_log_names_nobody(serve, tmp_path):
    with serving(*serve, "--log-level", "info") as server, closing(Party(server)) as party:
        host, _ = party.open("numerus-practice")
        host.play("Flip", turn=0, place=0)
        server.process.send_signal(signal.SIGTERM)
        with pytest.raises(ConnectionClosed, match="1012"):
            host.next("Pong")
        log = server.process.communicate(timeout=20)[1]
    assert server.process.returncode == 0
    assert re.findall(r"INFO (Listening|Stopping on SIGTERM|Stopped)", log) == [
        "Listening",
        "Stopping on SIGTERM",
        "Stopped",
    ]
    assert not re.search(f"ERROR|WARNING|Player|{host.token}", log)
    assert not (tmp_path / "games.sqlite3-wal").exists()


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="Needs systemd")
def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / "numberplay.service"
    unit.write_text(
        example("operators.md", "ini").replace("/opt/numberplay/bin/numberplay", sys.executable)
    )
    result = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (result.returncode, "numberplay" in result.stderr) == (0, False), result.stderr


def test_the_units_command_serves(tmp_path):
    unit = configparser.ConfigParser()
    unit.read_string(example("operators.md", "ini").replace("\\\n", ""))
    line = unit["Service"]["ExecStart"].replace("/var/lib/numberplay", tmp_path.as_posix())
    with serving(*shlex.split(line.replace("9642", "0"))[1:]) as server:
        assert server.http.get("/health").status_code == 200
