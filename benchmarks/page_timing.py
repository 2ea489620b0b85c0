"""Stopwatches that run inside a page, and a finger to start them with."""

import json
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from playwright.sync_api import Locator, Page

HELD_MS = 80
BETWEEN_TAPS_MS = 250
"""A quick finger."""

Watch = Callable[[Page, int, list[float]], AbstractContextManager[None]]
"""Watches a page for so many milliseconds, and adds a figure to the list for each frame."""

# From the finger's event until the frame that shows the answer has been drawn.
_AWAIT_ANSWER = """([since, mark]) => {
  window.answerMs = new Promise((resolve) => {
    addEventListener(since, ({ timeStamp }) => {
      const watcher = new MutationObserver(() => {
        watcher.disconnect();
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - timeStamp);
          port2.postMessage(null);
        });
      });
      watcher.observe(document.body, { subtree: true, attributeFilter: [mark] });
    }, { capture: true, once: true });
  });
}"""
_COUNT_FRAMES = """(forMs) => {
  window.gapsMs = new Promise((resolve) => {
    const times = [];
    const note = (now) => {
      times.push(now);
      if (now - times[0] < forMs) requestAnimationFrame(note);
      else resolve(times.slice(1).map((time, index) => time - times[index]));
    };
    requestAnimationFrame(note);
  });
}"""
# A headless browser shows every page. This one is told that it is hidden, and is not throttled.
_HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  Object.defineProperty(document, "visibilityState", { value: "hidden" });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def hide(page: Page) -> None:
    page.evaluate(_HIDE)


def cpu_percent(page: Page, for_ms: int) -> float:
    """Of one core, for all the browser's processes together. No other page may be open."""
    browser = page.context.browser
    assert browser is not None
    session = browser.new_browser_cdp_session()

    def used_s() -> dict[int, float]:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {each["id"]: each["cpuTime"] for each in processes}

    before = used_s()
    page.wait_for_timeout(for_ms)
    spent_s = sum(now - before.get(process, 0) for process, now in used_s().items())
    return 100_000 * spent_s / for_ms


def slow_down(page: Page, times: float) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": times})


def aim_at(target: Locator) -> Callable[[], None]:
    """Finds the target now, so that the search is not timed, and returns the tap."""
    page, box = target.page, target.bounding_box()
    assert box is not None
    finger = page.context.new_cdp_session(page)
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    page.wait_for_timeout(BETWEEN_TAPS_MS)

    def tap() -> None:
        finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        page.wait_for_timeout(HELD_MS)
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    return tap


def answer_ms(page: Page, tap: Callable[[], None], mark: str, since: str = "pointerdown") -> float:
    """The answer is a change of the attribute called `mark`."""
    page.evaluate(_AWAIT_ANSWER, [since, mark])
    tap()
    return float(page.evaluate("answerMs"))


@contextmanager
def counting_frames(page: Page, for_ms: int, gaps_ms: list[float]) -> Iterator[None]:
    page.evaluate(_COUNT_FRAMES, for_ms)
    yield
    gaps_ms += page.evaluate("gapsMs")


@contextmanager
def tracing_frames(page: Page, for_ms: int, missed: list[float]) -> Iterator[None]:
    """Chromium's own word on each frame that was due while something moved: 1 if it was missed."""
    browser = page.context.browser
    assert browser is not None
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline.frame"])
    yield
    page.wait_for_timeout(for_ms)
    frames: dict[int, bool] = {}
    for event in json.loads(browser.stop_tracing())["traceEvents"]:
        report = event.get("args", {}).get("frame_reporter")
        if not report or report["state"] == "STATE_NO_UPDATE_DESIRED":
            continue
        if report["has_compositor_animation"] or report["has_main_animation"]:
            # A frame can be reported twice, once for each thread.
            number = report["frame_sequence"]
            frames[number] = frames.get(number, False) or report["affects_smoothness"]
    missed += map(float, frames.values())
