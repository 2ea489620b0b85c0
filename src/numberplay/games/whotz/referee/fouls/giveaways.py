"""Wording that points at something in the room, or that gives a total digit by digit."""

import re
from collections.abc import Sequence
from functools import cache

from numberplay.games.whotz.referee.data_files import sections_of
from numberplay.games.whotz.referee.text.lexicon import Word
from numberplay.games.whotz.referee.working import Span

GIVEAWAYS = "giveaways.txt"


def spans_of(section: str, words: Sequence[Word]) -> list[Span]:
    """Where the words fit a pattern in that section of the file."""
    line = "".join(f" {word.text}" for word in words) + " "
    spans = []
    for found in _pattern(section).finditer(line):
        first = line.count(" ", 0, found.start())
        last = first + found[0].count(" ") - 1
        spans.append((words[first].span[0], words[last].span[1]))
    return spans


@cache
def _pattern(section: str) -> re.Pattern[str]:
    sections = sections_of(GIVEAWAYS)
    pattern = "|".join(f"(?:{line})" for line in sections[section])
    for line in reversed(sections["names"]):
        name, meaning = line.split(" = ")
        pattern = pattern.replace(name, f"(?:{meaning})")
    # An indent only carries a line on, and "~" is a gap of a few words.
    pattern = re.sub(" {2,}", "", pattern).replace(" ~ ", r"(?: \S+){0,4}? ")
    return re.compile(f" (?:{pattern.replace(' ... ', '(?: [^ ]+)+? ')})(?= )")
