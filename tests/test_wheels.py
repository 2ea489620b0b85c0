"""Installing from a clone needs no compiler, on any computer that a family is likely to have."""

import re
import subprocess
import sys
import tomllib
from collections import defaultdict
from contextlib import suppress
from importlib import metadata
from itertools import product
from pathlib import Path

import pytest
from packaging import tags
from packaging.requirements import Requirement
from packaging.utils import InvalidWheelFilename, canonicalize_name, parse_wheel_filename

PROJECT = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))
PYTHONS = ["3.11", "3.12", "3.13", "3.14"]
SYSTEMS = {"win32": ("nt", "Windows"), "darwin": ("posix", "Darwin"), "linux": ("posix", "Linux")}
LINUX = ["manylinux2014", "manylinux_2_17", "manylinux_2_24", "manylinux_2_27", "manylinux_2_28"]
COMPUTERS = {
    "Windows": ("win32", "AMD64", ["win_amd64"]),
    "Arm Windows": ("win32", "ARM64", ["win_arm64"]),
    "Intel Mac": ("darwin", "x86_64", [*tags.mac_platforms((14, 0), "x86_64")]),
    "Arm Mac": ("darwin", "arm64", [*tags.mac_platforms((14, 0), "arm64")]),
    "Linux": ("linux", "x86_64", [f"{each}_x86_64" for each in LINUX]),
    "Arm Linux": ("linux", "aarch64", [f"{each}_aarch64" for each in LINUX]),
}


def needed_on(system, machine, python):
    """Followed here, because pip would evaluate the markers for the machine that runs it."""
    markers = {
        "sys_platform": system,
        "os_name": SYSTEMS[system][0],
        "platform_system": SYSTEMS[system][1],
        "platform_machine": machine,
        "python_version": python,
        "python_full_version": f"{python}.0",
    }
    lines = PROJECT["project"]["dependencies"] + PROJECT["build-system"]["requires"]
    waiting, seen = [(line, "") for line in lines], set()
    while waiting:
        line, extra = waiting.pop()
        needed = Requirement(line)
        if line in seen or (
            needed.marker and not needed.marker.evaluate(markers | {"extra": extra})
        ):
            continue
        seen.add(line)
        yield needed
        for installed in metadata.distributions(name=needed.name):
            extras = ["", *needed.extras]
            waiting += [(each, extra) for each in installed.requires or [] for extra in extras]


def compiled_on(computer, python):
    """Those that may be: all but the ones whose installed wheel is for any computer."""
    system, machine, _ = COMPUTERS[computer]
    for needed in needed_on(system, machine, python):
        wheels = (each.read_text("WHEEL") for each in metadata.distributions(name=needed.name))
        if not any("-none-any" in (wheel or "") for wheel in wheels):
            yield needed


def ask_pip(requirements, computer, python, folder):
    """Installs for that computer in a dry run, and returns every wheel that pip was offered."""
    log = folder / f"{computer}.log"  # Printing it would take pip most of its time.
    options = [
        f"--log={log}",
        "--dry-run",
        "--no-deps",
        "--only-binary=:all:",
        f"--target={folder}",
    ]
    target = [f"--python-version={python}", f"--platform={COMPUTERS[computer][2][0]}"]
    wanted = {f"{each.name}{each.specifier}" for each in requirements}
    line = [sys.executable, "-m", "pip", "install", *options, *target, *wanted]
    result = subprocess.run(line, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stderr
    return {*re.findall(r"/([\w.]+-\d[\w.]*-[\w.-]+\.whl)\b", log.read_text("utf-8"))}


@pytest.mark.slow
def test_the_newest_of_every_dependency_has_a_wheel_for_every_computer(tmp_path):
    # pip takes seconds for each package, so it is asked about each once, for a computer that is
    # served last. The names of the wheels that it passes over answer for the rest.
    oldest, newest = PYTHONS[0], PYTHONS[-1]
    windows = [*compiled_on("Arm Windows", newest)]
    unix = [*compiled_on("Intel Mac", oldest), *compiled_on("Linux", oldest)]
    offered = ask_pip(windows, "Arm Windows", newest, tmp_path)
    if others := [each for each in unix if each not in windows]:
        offered |= ask_pip(others, "Intel Mac", oldest, tmp_path)
    releases = defaultdict(lambda: defaultdict(set))
    for file in offered:
        with suppress(InvalidWheelFilename):
            name, version, _, its_tags = parse_wheel_filename(file)
            releases[name][version] |= its_tags

    lacking = []
    for computer, python in product(COMPUTERS, PYTHONS):
        version, platforms = tuple(map(int, python.split("."))), COMPUTERS[computer][2]
        abi = f"cp{python.replace('.', '')}"
        usable = {*tags.cpython_tags(version, [abi], platforms)}
        usable.update(tags.compatible_tags(version, abi, platforms))
        for needed in compiled_on(computer, python):
            versions = releases[canonicalize_name(needed.name)]
            # pip would sooner build the newest release than take an older one's wheel.
            if usable.isdisjoint(versions[max(needed.specifier.filter(versions))]):
                lacking.append(f"{needed.name} on {computer} with Python {python}")
    assert lacking == []
