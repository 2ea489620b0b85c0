"""Installing from a clone needs no compiler, on any computer that a family is likely to have."""

import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))
PYTHONS = ["3.11", "3.12", "3.13", "3.14"]
SYSTEMS = {"win32": ("nt", "Windows"), "darwin": ("posix", "Darwin"), "linux": ("posix", "Linux")}
# pip works out the older versions of macOS by itself, but not those of Linux's C library.
LINUX = ["manylinux2014", "manylinux_2_17", "manylinux_2_24", "manylinux_2_27", "manylinux_2_28"]
COMPUTERS = {
    "Windows": ("win32", "AMD64", ["win_amd64"]),
    "Arm Windows": ("win32", "ARM64", ["win_arm64"]),
    "Intel Mac": ("darwin", "x86_64", ["macosx_14_0_x86_64"]),
    "Arm Mac": ("darwin", "arm64", ["macosx_14_0_arm64"]),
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


def is_built_for(name, tag_ending):
    wheels = (each.read_text("WHEEL") or "" for each in metadata.distributions(name=name))
    return any(tag_ending in wheel for wheel in wheels)


@pytest.mark.parametrize("computer", COMPUTERS)
def test_every_dependency_has_a_wheel(computer, tmp_path):
    system, machine, platforms = COMPUTERS[computer]
    for python in PYTHONS:
        # A wheel for any computer needs no asking, and one for any Python needs asking once.
        settled = "-none-any" if python == PYTHONS[0] else "-none-"
        wanted = {
            f"{each.name}{each.specifier}"
            for each in needed_on(system, machine, python)
            if not is_built_for(each.name, settled)
        }
        options = ["--dry-run", "--no-deps", "--only-binary=:all:", "--disable-pip-version-check"]
        target = [f"--target={tmp_path}", f"--python-version={python}"]
        target += [f"--platform={each}" for each in platforms]
        line = [sys.executable, "-m", "pip", "install", *options, *target, *wanted]
        result = subprocess.run(line, capture_output=True, text=True, timeout=300)
        assert result.returncode == 0, f"Python {python}: {result.stderr}"
