"""The static site: building it, and a file server that knows nothing about it."""

import base64
import hashlib
import shutil
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SOURCES = Path(__file__).parents[2] / "static-site"
SUB_PATH = "/some/where/"
HAND_CLOCK = (SOURCES / "tests" / "hand-clock.js").read_text()
ADVANCE = """(ms) => new Promise((done, fail) => {
  setTimeout(() => fail(new Error("The worker's clock does not answer.")), 60_000);
  const worker = new BroadcastChannel("hand clock");
  worker.onmessage = () => done(worker.close());
  worker.postMessage(ms);
})"""
STORED = """(key) => new Promise((found) => {
  indexedDB.open("numberplay").onsuccess = ({ target: { result: database } }) => {
    const asked = database.transaction("snapshots").objectStore("snapshots").get(key);
    asked.onsuccess = () => found(asked.result.body);
    database.close();
  };
})"""


def build_site(folder):
    """As `scripts/site` does, once the packages are installed, but without the wheel."""
    subprocess.run(["node", SOURCES / "build.mjs", folder], check=True)
    return folder


def _integrity(body):
    return base64.b64encode(hashlib.sha256(body).digest()).decode()


def with_changed_worker(site, folder, first_lines):
    """A copy of the site that is another version: its worker begins with these lines."""
    shutil.copytree(site, folder)
    index, keeper = folder / "index.html", folder / "service-worker.js"
    (worker,), (page,) = folder.glob("assets/worker-*"), folder.glob("assets/page-*")
    mark = hashlib.sha256(first_lines.encode()).hexdigest()[:6]
    script = first_lines.encode() + worker.read_bytes()
    html = index.read_bytes().replace(worker.stem.encode(), (worker.stem + mark).encode())
    index.write_bytes(html)
    listing = keeper.read_text()
    for file, body in ((worker, script), (page, html)):
        listing = listing.replace(_integrity(file.read_bytes()), _integrity(body))
        listing = listing.replace(file.stem, file.stem + mark)
        file.rename(file.with_stem(file.stem + mark)).write_bytes(body)
    keeper.write_text(listing)
    return folder


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, files, *given):
        self._files = files
        super().__init__(*given, directory=files.folder)

    def do_GET(self):
        if not self.path.startswith(SUB_PATH):
            self._files.strays.append(self.path)
            return self.send_error(404)
        self.path = self.path.removeprefix(SUB_PATH[:-1])
        self._files.asked.append(self.path[1:])
        return super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", self._files.cache_control)
        super().end_headers()

    def copyfile(self, source, output):
        body = source.read()
        if self._files.cut and self._files.cut in self.path:
            self._files.was_cut.set()
            body = body[: len(body) // 2]
        output.write(body)

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 100

    def handle_error(self, *_):
        """A browser that was closed hangs up."""


class FileServer:
    """Under a sub-path. It allows no caching, so nothing but the site can keep its files."""

    def __init__(self, folder, cache_control="no-store"):
        self.folder, self.cache_control = folder, cache_control
        self.asked, self.strays = [], []
        self.cut, self.was_cut = None, threading.Event()
        """A file whose name holds `cut` breaks off halfway."""
        self._server = _Server(("127.0.0.1", 0), partial(_Handler, self))
        self.url = f"http://localhost:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()
