"""Matching a clue's words against the regular expressions in a data file."""

import re
from collections.abc import Sequence
from functools import cache

from numberplay.games.whotz.readings import Span
from numberplay.games.whotz.referee.data_files import expanded
from numberplay.games.whotz.referee.text.terms import Word
from numberplay.games.whotz.referee.text.tokens import Token


def spans_of(
    section: str, words: Sequence[Word | Token], file: str = "foul_patterns.txt"
) -> set[Span]:
    """Where the words fit a pattern of that section, or the part of it between < and >."""
    line = "".join(f" {word.text}" for word in words) + " "
    spans = set()
    for pattern in _patterns(file, section):
        for found in pattern.finditer(line):
            first = line.count(" ", 0, found.start("marked")) - 1
            last = first + found["marked"].count(" ")
            spans.add((words[first].span[0], words[last].span[1]))
    return spans


@cache
def _patterns(file: str, section: str) -> list[re.Pattern[str]]:
    patterns = []
    for line in expanded(file, section):
        line = line.replace(" ~ ", r"(?: \S+){0,4}? ").replace(" ... ", r"(?: \S+)+? ")
        marked, marks = re.subn("<([^<>]*)>", r"(?P<marked>\1)", line)
        patterns.append(re.compile(f" (?={marked if marks else f'(?P<marked>{line})'} )"))
    return patterns
