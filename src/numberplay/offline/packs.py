"""Modules that the first game does not need. Their pack is fetched when one is first imported."""

import importlib.util
import io
import lzma
import zipfile
from collections.abc import Callable, Mapping
from importlib.machinery import ModuleSpec
from pathlib import Path


class Packs:
    """A finder for `sys.meta_path`."""

    def __init__(
        self, index: Mapping[str, tuple[str, str]], folder: Path, fetch: Callable[[str], bytes]
    ) -> None:
        """The index has each module's pack, and its file in there."""
        self._index, self._folder, self._fetch = index, folder, fetch

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._index:
            return None
        pack, file = self._index[name]
        if not (self._folder / file).exists():
            zipfile.ZipFile(io.BytesIO(lzma.decompress(self._fetch(pack)))).extractall(self._folder)
        return importlib.util.spec_from_file_location(name, self._folder / file)
