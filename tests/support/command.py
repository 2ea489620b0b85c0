"""The `numberplay` command, in a process of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import httpx

from tests.support.forking import run_forked

NUMBERPLAY = [sys.executable, "-m", "numberplay"]


def run(*arguments, command=NUMBERPLAY, **options):
    arguments = list(map(str, arguments))
    if command is NUMBERPLAY and options.keys() <= {"cwd", "input"} and os.name == "posix":
        return run_forked(arguments, **options)
    line = [*command, *arguments]
    return subprocess.run(line, capture_output=True, encoding="utf-8", timeout=120, **options)


def failure(*arguments, **options):
    """The one line on standard error of a command that must fail."""
    result = run(*arguments, **options)
    assert (result.returncode != 0, result.stdout) == (True, "")
    [line] = result.stderr.splitlines()
    return line


@contextmanager
def serving(*arguments, command=NUMBERPLAY, env=None, **options):
    """A server on a free loopback port."""
    line = [*command, *map(str, arguments), "--host", "127.0.0.1", "--port", "0"]
    env = {**os.environ, "PYTHONIOENCODING": "utf-8", "WAKEPY_FAKE_SUCCESS": "1", **(env or {})}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(line, encoding="utf-8", env=env, **pipes, **options) as process:
        try:
            printed = ""
            while "Ctrl+C" not in printed:
                printed += process.stdout.readline()
                assert process.poll() is None, process.stderr.read()
            port = int(re.search(r"ready at http://127.0.0.1:(\d+)/", printed)[1])
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as http:
                yield SimpleNamespace(process=process, port=port, http=http, printed=printed)
        finally:
            process.kill()
