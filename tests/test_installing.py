"""Installed with pip, away from the checkout and from Node, the command serves the whole app."""

import os
import re
import shutil
import subprocess
import sys
import venv
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.command import serving
from tests.support.device import Party
from tests.support.repository import ROOT

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name == "nt", reason="Builds its PATH from symbolic links"),
]


def run(*line, **options):
    result = subprocess.run(line, capture_output=True, text=True, timeout=500, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture
def without_node(tmp_path):
    """An environment whose PATH has git and a shell, and nothing else."""
    tools = tmp_path / "tools"
    tools.mkdir()
    for tool in ("git", "sh", "uname"):
        (tools / tool).symlink_to(shutil.which(tool))
    return {**os.environ, "PATH": str(tools)}


@pytest.fixture
def repository(tmp_path):
    """The working tree as a commit, so that uncommitted changes are tested too."""
    copy = tmp_path / "repository"
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=0"]
    for line in (["init"], ["add", "."], [*author, "commit", "-m", "Test"]):
        run("git", *line, cwd=copy)
    return copy


@pytest.mark.parametrize("source", ["wheel", "git URL"])
def test_an_installed_numberplay_serves_the_whole_app(source, repository, without_node, tmp_path):
    requirement = f"git+{repository.as_uri()}"
    if source == "wheel":
        # The wheel is built from the sdist, which shows that the sdist is whole too.
        # The install from git is the one that fetches the build's own requirements afresh.
        run(sys.executable, "-m", "build", "--no-isolation", repository, env=without_node)
        [requirement] = (repository / "dist").glob("*.whl")
    home = tmp_path / "home"
    venv.create(home, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", home / "bin" / "python"]
    run(*pip, "install", "--no-compile", requirement, env=without_node)
    shutil.rmtree(repository)

    command = [home / "bin" / "numberplay", "serve", "--no-open", "--database", "games.db"]
    with serving(command=command, env=without_node, cwd=home) as server:
        assets = re.findall(r'"(assets/[^"]+)"', server.http.get("/").text)
        [styles] = [server.http.get(each).text for each in assets if each.endswith(".css")]
        fonts = [f"assets/{font}" for font in re.findall(r"[\w-]+\.woff2", styles)]
        kinds = {Path(each).suffix for each in assets + fonts}
        assert kinds == {".js", ".css", ".svg", ".png", ".webmanifest", ".woff2"}
        assert {server.http.get(each).status_code for each in assets + fonts} == {200}
        with closing(Party(server)) as party:
            host, _ = party.open("numerus-practice")
            host.play("Flip", turn=0, place=0)
    assert list(home.glob("lib/*/site-packages/numberplay-*/licenses/licences/andika.txt"))
    guess = [home / "bin" / "numberplay", "clues", "guess"]
    clue = b'{"clue": "leggs on a spider"}'
    assert subprocess.check_output(guess, input=clue, env=without_node).strip() == b'{"answer": 8}'
