"""Runs `numberplay` in a fork of a process that has imported it, which saves half a second."""

import multiprocessing
import os
import runpy
import sys
from pathlib import Path
from subprocess import CompletedProcess, TimeoutExpired
from tempfile import TemporaryDirectory

PATIENCE_S = 120


def run_forked(arguments, cwd=".", input=""):
    forks = multiprocessing.get_context("forkserver")
    forks.set_forkserver_preload([__name__, "numberplay.cli.main"])
    with TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("stdin", "stdout", "stderr")]
        for stream, text in zip(streams, (input, "", ""), strict=True):
            stream.write_text(text, "utf-8")
        surroundings = Path(cwd).resolve(), dict(os.environ), streams
        process = forks.Process(target=_be_numberplay, args=(arguments, *surroundings))
        process.start()
        process.join(PATIENCE_S)
        if process.is_alive():
            process.kill()
            raise TimeoutExpired(arguments, PATIENCE_S)
        printed = [stream.read_text("utf-8") for stream in streams[1:]]
        return CompletedProcess(arguments, process.exitcode, *printed)


def _be_numberplay(arguments, cwd, environment, streams):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    for descriptor, stream in enumerate(streams):
        os.dup2(os.open(stream, os.O_RDWR), descriptor)
    sys.stdin, sys.argv[1:] = os.fdopen(0, closefd=False), arguments
    runpy.run_module("numberplay", run_name="__main__")
