"""Finds the site's modules in the packs that packing.py wrote. Python runs this as it starts.

Its own way, from a zip archive, reads and unmarshals every module twice. It cannot use
`typing` or `pathlib`, which are in a pack themselves.
"""

# ruff: noqa: PTH103, PTH120, PTH123

import marshal
import os
import sys
from importlib.machinery import ModuleSpec, SourcelessFileLoader
from importlib.util import spec_from_file_location
from zipimport import zipimporter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

FOLDER = "/packs"

_compiled: dict[str, bytes] = {}


class _Loader(SourcelessFileLoader):
    def get_data(self, path: str) -> bytes:
        return _compiled[path]


class _Finder:
    fetch: "Callable[[str], Any]"
    """The worker sets this. It gives the bytes of a pack that the first game does not need."""

    def __init__(self, index: dict[str, tuple[str, str]]) -> None:
        """The index has each module's pack, and its file in there."""
        self._index = index

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._index:
            return None
        pack, file = self._index[name]
        path = f"{FOLDER}/{file}"
        if file.endswith(".so"):
            return spec_from_file_location(name, path)
        if path not in _compiled:
            import lzma

            _unpack(marshal.loads(lzma.decompress(self.fetch(pack).to_bytes())))
        return spec_from_file_location(name, path, loader=_Loader(name, path))


def _unpack(files: dict[str, bytes]) -> None:
    for file, body in files.items():
        path = f"{FOLDER}/{file}"
        if file.endswith(".pyc"):
            _compiled[path] = body
        else:
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(path, "wb") as written:
                written.write(body)


def _open_core() -> _Finder:
    index, core = marshal.loads(zipimporter(os.path.dirname(__file__)).get_data("core"))
    _unpack(core)
    return _Finder(index)


finder = _open_core()
sys.meta_path.insert(0, finder)
