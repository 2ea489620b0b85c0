"""Slowing a whole browser. Chromium's own switch slows a page's main thread, but no worker."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import get_context
from multiprocessing.synchronize import Event

from playwright.sync_api import Browser, Page

RUNNING_S = 0.001

_SPIN = """() => new Promise((resolve) => {
  const work = "let t = performance.now(), x = 1;"
    + "for (let i = 0; i < 1e7; i++) x = Math.imul(x, 31) + i | 0;"
    + "postMessage([performance.now() - t, x])";
  new Worker(URL.createObjectURL(new Blob([work]))).onmessage = ({ data }) => resolve(data[0]);
})"""


def spin_ms(page: Page) -> float:
    """How long a worker takes over a fixed piece of work."""
    return float(page.evaluate(_SPIN))


def _stop_and_go(group: int, times: float, done: Event) -> None:
    while not done.is_set():
        began = time.perf_counter()
        time.sleep(RUNNING_S)
        os.killpg(group, signal.SIGSTOP)
        try:
            time.sleep((time.perf_counter() - began) * (times - 1))
        finally:
            os.killpg(group, signal.SIGCONT)


@contextmanager
def slowed(browser: Browser, times: float) -> Iterator[None]:
    """Its processes, which Playwright put in a group of their own, run a millisecond at a time."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    group = os.getpgid(next(each["id"] for each in processes if each["type"] == "browser"))
    assert group != os.getpgrp()
    forking = get_context("fork")
    done = forking.Event()
    pacer = forking.Process(target=_stop_and_go, args=[group, times, done], daemon=True)
    pacer.start()
    try:
        yield
    finally:
        done.set()
        pacer.join()
