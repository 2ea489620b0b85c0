"""Stopwatches that run inside a page, and a finger to start them with."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from playwright.sync_api import Locator, Page

HELD_MS = 80
BETWEEN_TAPS_MS = 250
"""A quick finger."""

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
