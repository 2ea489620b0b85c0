"""The built client. It is read once, so a server never mixes its own code with a newer client."""

import gzip
import hashlib
from functools import cached_property
from pathlib import Path

from aiohttp import web

from numberplay.web.http import takes_gzip

CLIENT = Path(__file__).parent / "static"

# Not from `mimetypes`: Windows reads those from a registry that other programs often get wrong.
_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_PACKED_ALREADY = (".png", ".woff2")


class File:
    def __init__(self, body: bytes, ending: str) -> None:
        self._body, self._ending = body, ending

    @cached_property
    def _packed(self) -> bytes:
        return gzip.compress(self._body, mtime=0)

    def answer(self, request: web.Request, headers: dict[str, str]) -> web.Response:
        body, headers = self._body, {**headers, "Vary": "Accept-Encoding"}
        if self._ending not in _PACKED_ALREADY and takes_gzip(request):
            body, headers["Content-Encoding"] = self._packed, "gzip"
        headers["Content-Type"] = _MEDIA_TYPES.get(self._ending, "application/octet-stream")
        return web.Response(body=body, headers=headers)


class Client:
    def __init__(self, folder: Path = CLIENT) -> None:
        page = (folder / "index.html").read_bytes()
        paths = sorted((folder / "assets").iterdir())
        self.assets = {path.name: File(path.read_bytes(), path.suffix) for path in paths}
        # The names of the assets hold hashes of their contents.
        self.build = hashlib.sha256(page + " ".join(self.assets).encode()).hexdigest()[:12]
        stamp = f'<meta name="build" content="{self.build}"></head>'.encode()
        self.page = File(page.replace(b"</head>", stamp), ".html")
