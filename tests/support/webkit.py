"""WebKitGTK, the engine of Safari, driven over WebDriver on a screen that nobody sees."""

import os
import shutil
import subprocess
from contextlib import ExitStack, suppress

import httpx

from tests.support.server import free_port

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
PATIENCE_MS = 60_000

_AWAIT = """const given = Array.from(arguments);
const done = given.pop();
const until = performance.now() + %d;
(async function look() {
  const found = await (%s)(...given);
  if (found) done({ found });
  else if (performance.now() > until) done({ page: document.body.innerText });
  else setTimeout(() => look().catch((error) => done({ page: String(error) })), 30);
})().catch((error) => done({ page: String(error) }));"""
_TAPPABLE = """(css, name) => Array.from(document.querySelectorAll(css)).findLast((each) => {
  const label = each.getAttribute("aria-label") ?? each.textContent.trim();
  if (!new RegExp(name).test(label) || each.matches("[aria-disabled=true]")) return false;
  each.scrollIntoView({ block: "nearest" });
  const box = each.getBoundingClientRect();
  return each.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
})"""
_NOTE_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
console.error = (error) => errors.push(String(error));"""


class Redrawn(Exception):
    """The element left the page between being found and being used."""


def is_installed():
    return bool(shutil.which("WebKitWebDriver") and shutil.which("Xvfb"))


class WebKit:
    def __init__(self, folder):
        settings = folder / ".config" / "gtk-3.0" / "settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("[Settings]\ngtk-enable-animations=false\n")  # For reduced motion.
        with ExitStack() as stack:
            screen = self._start(stack, ["Xvfb", "-displayfd", "1", "-screen", "0", "1100x900x24"])
            own = {
                "DISPLAY": f":{int(screen.stdout.readline())}",
                "HOME": str(folder),
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # There is no graphics card.
                "no_proxy": "*",
            }
            port = free_port()
            self._start(stack, ["WebKitWebDriver", f"--port={port}"], env={**os.environ, **own})
            self._http = stack.enter_context(
                httpx.Client(
                    base_url=f"http://127.0.0.1:{port}/session",
                    timeout=2 * PATIENCE_MS / 1000,
                    transport=httpx.HTTPTransport(retries=8),  # Until the driver listens.
                )
            )
            wishes = {"alwaysMatch": {"timeouts": {"script": PATIENCE_MS + 5000}}}
            opened = self._http.post(
                f"http://127.0.0.1:{port}/session", json={"capabilities": wishes}
            )
            self._session = opened.json()["value"]["sessionId"]
            self._stack = stack.pop_all()
        self.errors = []

    @staticmethod
    def _start(stack, command, **options):
        process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, **options
        )
        stack.enter_context(process)
        stack.callback(process.terminate)
        return process

    def send(self, path, **body):
        value = self._http.post(f"{self._session}/{path}", json=body).json()["value"]
        error = isinstance(value, dict) and value.get("error")
        if error == "stale element reference":
            raise Redrawn
        assert not error, value
        return value

    def open(self, url):
        self.collect_errors()
        self.send("url", url=url)
        self.send("execute/sync", script=_NOTE_ERRORS, args=[])

    def collect_errors(self):
        self.errors += self.send(
            "execute/sync", script="return window.errors?.splice(0) ?? []", args=[]
        )

    def until(self, function, *given):
        """Calls a function in the page until it returns something."""
        answer = self.send("execute/async", script=_AWAIT % (PATIENCE_MS, function), args=given)
        assert "found" in answer, f"Waited for {given or function} on: {answer['page']}"
        return answer["found"]

    def tap(self, name="", css="button"):
        """The name is a pattern. The last match is taken, which is the one in a dialog."""
        while True:
            with suppress(Redrawn):
                return self.send(f"element/{self.until(_TAPPABLE, css, name)[ELEMENT]}/click")

    def fill(self, css, text):
        self.send(f"element/{self.find(css)[ELEMENT]}/value", text=text)

    def find(self, css):
        return self.until("(css) => document.querySelector(css)", css)

    def sees(self, text):
        self.until("(text) => document.body.textContent.includes(text)", text)

    def press(self, key):
        presses = [{"type": "keyDown", "value": key}, {"type": "keyUp", "value": key}]
        self.send("actions", actions=[{"type": "key", "id": "keys", "actions": presses}])

    def close(self):
        with self._stack, suppress(httpx.HTTPError):
            self._http.delete(self._session)
