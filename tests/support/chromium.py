"""Real Chromium, which reaches the test server under a name that is not localhost."""

import os
import shutil

HOST = "games.test"
PHONE, TABLET, PROJECTOR = (360, 640), (1024, 768), (1920, 1080)
SIZES = [PHONE, PHONE[::-1], TABLET, TABLET[::-1], PROJECTOR, PROJECTOR[::-1]]
LAPTOP = (1366, 768)


def installed_chromium():
    """None leaves it to Playwright's own download."""
    # The headless shell draws no toolbar for each new page, and so costs half as much.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    found = filter(None, map(shutil.which, names))
    return os.environ.get("NUMBERPLAY_CHROMIUM") or next(found, None)


def thrifty_flags():
    """They spare Chromium work that no test looks at, so they are not for pictures or benchmarks.

    Python's WebAssembly would be optimised for longer than a test runs it. With hardly any memory
    for tiles, a page is still laid out, painted and hit-tested, but not turned into pixels.
    """
    no_pixels = ["--force-gpu-mem-available-mb=1"] if os.environ.get("NUMBERPLAY_NO_PIXELS") else []
    return ["--js-flags=--liftoff-only", *no_pixels]


def launch_options(*flags):
    rules = f"MAP {HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND"
    network = [f"--host-resolver-rules={rules}", "--disable-quic", "--no-proxy-server"]
    no_gpu = ["--disable-gpu", "--disable-software-rasterizer"]
    return {"executable_path": installed_chromium(), "args": [*network, *no_gpu, *flags]}


def launch(playwright, *flags):
    return playwright.chromium.launch(**launch_options(*flags))
