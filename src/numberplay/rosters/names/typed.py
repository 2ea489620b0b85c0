"""Names as people type them: one on each line, or several in a run."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from numberplay.rosters.files.grid import Line
from numberplay.rosters.names.cells import GENERATION, NUMBERING, name_in, names_an_adult
from numberplay.rosters.roster import Omission
from numberplay.rosters.vocabulary import NAMES

_BETWEEN_NAMES = re.compile(r"\s(?:and|und|et|y|и|&|\+|/)\s|[•·、]|\s(?=\d+[.)]\s?[^\W\d])")
_SIGN_OFF = re.compile(r"(?i)[.!] (?:many )?thank.*")
LABEL = re.compile(r"([^\d:,;][^:,;]{0,40}):\s+(\S.*)")


def typed_names(typed: Sequence[str]) -> list[Line]:
    texts = [_SIGN_OFF.sub("", GENERATION.sub("", line.strip().strip('"'))) for line in typed]
    labelled = _has_groups(texts)
    lines = [*_unlabelled(texts, labelled)]
    filled = [line[0] for line in lines if line[0] and not line.omission]
    in_a_run = len(filled) == 1 and _is_a_run_of_first_names(filled[0].split())
    inverted = not labelled and _are_inverted(filled)
    return [
        Line([name], line.number, line.omission)
        for line in lines
        for name in (
            line if line.omission else line[0].split() if in_a_run else _names_on(line[0], inverted)
        )
    ]


def _names_on(line: str, inverted: bool) -> list[str]:
    parts = line.split(";") if ";" in line or inverted else line.split(",")
    # The y in "Ortega y Gasset, José" is part of the surname.
    runs = ([part] if "," in part else _BETWEEN_NAMES.split(f" {part}") for part in parts)
    return [name for run in runs for name in run if name.strip()] or [""]


def _is_badge(line: str, below: str) -> bool:
    """Copied from a web page, a child with no photo comes with initials: AO, then Ada Okafor."""
    words = below.split()
    return len(words) > 1 and line == words[0][0] + words[-1][0]


def _has_groups(lines: Sequence[str]) -> bool:
    """As in "Table 1: Ada, Max"."""
    labels = filter(None, map(LABEL.fullmatch, lines))
    groups = (re.split(",| and ", each[2]) for each in labels if not names_an_adult(each[1]))
    return any(sum(map(bool, map(name_in, group))) > 1 for group in groups)


def _unlabelled(lines: Sequence[str], has_groups: bool) -> Iterator[Line]:
    for number, (line, below) in enumerate(pairwise([*lines, ""]), 1):
        label = LABEL.fullmatch(line)
        if label and names_an_adult(label[1]):
            yield Line([label[2]], number, Omission.ADULT)
        elif label and has_groups:
            yield Line([label[1]], number, Omission.HEADING)
            yield Line([label[2]], number)
        else:
            yield Line([line], number, Omission.NOT_A_NAME if _is_badge(line, below) else None)


def _are_inverted(lines: Sequence[str]) -> bool:
    """Whether a comma means "Surname, First": it does if most lines that have any have one."""
    if len(lines) < 2:
        return False
    lines = [line for line in lines if ";" not in line and "," in line.rstrip(",")]
    pairs = [line for line in lines if line.count(",") == 1]
    two_children = (
        all(len(NUMBERING.sub("", side).split()) == 2 for side in line.split(",")) for line in pairs
    )
    return len(pairs) * 2 > len(lines) and not all(two_children)


def _is_a_run_of_first_names(words: Sequence[str]) -> bool:
    """Four or more are too many for one child."""
    return len(words) > 3 and all(
        word.isalpha()
        and word.istitle()
        and word.lower() not in NAMES["particles"]
        and name_in(word)
        for word in words
    )
