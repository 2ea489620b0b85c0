"""The files that hold what the reader knows."""

import gzip
import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import product

DATA = files("numberplay.games.whotz.referee") / "data"


def lines_of(name: str) -> Iterator[str]:
    """A file's lines, with their indents and without the comments."""
    for line in DATA.joinpath(name).read_text("utf-8").splitlines():
        if line.strip() and not line.startswith("#"):
            yield line


@cache
def sections_of(name: str) -> dict[str, list[str]]:
    """The lines under each [heading]. An indented line carries on from the one before."""
    sections: dict[str, list[str]] = {}
    section: list[str] = []
    for line in lines_of(name):
        if line.startswith("["):
            section = sections.setdefault(line.strip("[]"), [])
        elif line.startswith(" "):
            section[-1] += line
        else:
            section.append(line)
    return sections


@cache
def listed(name: str, section: str) -> frozenset[str]:
    return frozenset(" ".join(sections_of(name)[section]).split())


def expanded(name: str, section: str) -> Iterator[str]:
    """A section's lines, with each of the file's [names] replaced by what it stands for."""
    sections = sections_of(name)
    for line in sections.get(section, ()):
        for short, meaning in (each.split(" = ") for each in sections.get("names", ())):
            line = line.replace(short, meaning if meaning[0] == "{" else f"(?:{meaning})")
        # An indent only carries a line on.
        yield re.sub(" {2,}", "", line)


def alternatives(pattern: str) -> Iterator[str]:
    """Every text that "{this|that} one" stands for."""
    depth, pieces = 0, [[""]]
    for char in pattern:
        depth -= char == "}"
        if depth == 0 and char in "{}":
            pieces.append([""])
        elif depth == 1 and char == "|":
            pieces[-1].append("")
        else:
            pieces[-1][-1] += char
        depth += char == "{"
    choices = [
        [text for each in piece for text in (alternatives(each) if "{" in each else [each])]
        for piece in pieces
    ]
    return map("".join, product(*choices))


def is_english(word: str) -> bool:
    """Whether this is a real word or name, and so no misspelling of another."""
    return word in _english() or (word[-2:] != "ss" and word.removesuffix("s") in _english())


@cache
def _english() -> frozenset[str]:
    return frozenset(gzip.decompress((DATA / "english.txt.gz").read_bytes()).decode().split())
