"""Compiles the Python that the site runs, into packs. build.mjs runs it on Pyodide.

Pyodide starts from the archive `core`. That holds sitecustomize.py, the modules that are needed
before it, and a pack of what the host imports and nothing else.
"""

import importlib
import importlib.util
import io
import lzma
import marshal
import re
import sys
import zipfile
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import takewhile
from pathlib import Path

SOURCES, PACKAGES, OUT = Path("/sources"), Path("/packages"), Path("/out")
FINDER = Path("/site/sitecustomize.py")
LIBRARY = next(path for path in sys.path if path.endswith(".zip"))

LATE = {
    "referee": ("numberplay/games/whotz/referee/", "rapidfuzz/"),
    "text": ("chardet/",),
}
FOR_SERVERS = re.compile(r"numberplay/(cli|envs|web|rosters|storage/(sqlite|postgres)|__main__)")
UNUSED_LIBRARY = """
    _aix _android _ios _osx _pydatetime _pydecimal _pyio _pyrepl argparse asyncio/__main__
    asyncio/tools asyncio/windows bdb cProfile cmd compileall concurrent/futures/interpreter
    concurrent/futures/process concurrent/interpreters configparser ctypes dbm doctest email
    ftplib html http imaplib importlib/metadata logging/config logging/handlers mailbox
    modulefinder multiprocessing optparse pdb pickletools plistlib poplib profile pstats pyclbr
    pydoc smtplib socketserver sqlite3 symtable tabnanny tarfile timeit trace.py tracemalloc
    unittest urllib/request urllib/robotparser wave webbrowser wsgiref xml zipapp zoneinfo
"""
"""The large parts. The rest is a late pack, as the library imports from itself on the way."""
FOR_THE_FINDER = """
    _py_warnings importlib importlib._abc importlib.machinery importlib.util site types warnings
"""
ALWAYS_NEEDED = ("lzma", "importlib.readers", "importlib.resources._adapters")
"""For opening a pack, and for reading the package's own files."""


def files_in(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            yield path.relative_to(folder).as_posix(), path.read_bytes()


def every_file() -> Iterator[tuple[str, bytes]]:
    library = zipfile.ZipFile(LIBRARY)
    for name in library.namelist():
        if name.endswith(".py") and not name.startswith(tuple(UNUSED_LIBRARY.split())):
            yield name, library.read(name)
    for name, body in files_in(SOURCES):
        if name.startswith("numberplay/") and not FOR_SERVERS.match(name):
            yield name, body
    for name, body in files_in(PACKAGES):
        # RapidFuzz has no wheel for WebAssembly, and falls back on its own Python.
        is_ours = name.endswith((".py", ".bin", "emscripten.so"))
        if is_ours and name.startswith(("msgspec/", "chardet/", "rapidfuzz/")):
            yield name, body


def module_of(name: str) -> str:
    return name.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def compiled(name: str, source: bytes) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def late_pack_of(name: str) -> str | None:
    return next((pack for pack, starts in LATE.items() if name.startswith(starts)), None)


def zipped(files: dict[str, bytes]) -> bytes:
    """Stored as they are, since the whole compresses better than its files do one by one."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, body in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), body)
    return buffer.getvalue()


def require_all_imports(names: Collection[str]) -> None:
    """So that the build fails, and not a game, if a module needs what the site leaves out."""
    for name in names:
        if name.startswith("numberplay/") and name.endswith(".py"):
            importlib.import_module(module_of(name))
    for module in list(sys.modules.values()):
        file = getattr(module, "__file__", None) or ""
        for folder in (LIBRARY, SOURCES):
            if file.startswith(f"{folder}/") and file.removeprefix(f"{folder}/") not in names:
                raise RuntimeError(f"{module.__name__} is imported, but is left out of the site.")


def write_packs() -> None:
    before_finder = {*takewhile(lambda name: name != "site", sys.modules), *FOR_THE_FINDER.split()}
    sys.path += [str(SOURCES), str(PACKAGES)]
    for name in ("numberplay.offline.start", "numberplay.offline.host", *ALWAYS_NEEDED):
        importlib.import_module(name)
    imported, shipped = set(sys.modules), dict(every_file())
    require_all_imports(shipped)
    packs: dict[str, dict[str, bytes]] = defaultdict(dict)
    index: dict[str, tuple[str, str]] = {}
    for name, body in shipped.items():
        module, pack = module_of(name), late_pack_of(name)
        if pack and name.endswith(".py") and module in imported:
            raise RuntimeError(f"{module} is imported at the start, but belongs to a late pack.")
        pack = pack or ("core" if module in imported or "numberplay" in name else "library")
        if name.endswith(".py"):
            name, body = f"{name}c", compiled(name, body)
        if module in before_finder:
            pack = "first"
        elif name.endswith((".pyc", ".so")):
            index[module] = (pack, name)
        packs[pack][name] = body
    first = packs.pop("first")
    first["sitecustomize.pyc"] = compiled(FINDER.name, FINDER.read_bytes())
    first["core"] = marshal.dumps((index, packs.pop("core")))
    (OUT / "core").write_bytes(zipped(first))
    for pack, files in packs.items():
        (OUT / pack).write_bytes(lzma.compress(marshal.dumps(files)))


write_packs()
