"""Reading the files of facts.

A row is a value, a difficulty, and one or more wordings. Each wording names what is counted first,
and the first wording is the one that players see.

    : music + instrument play
    88 3 keys on a piano +grand upright
    = strings on a {}
      4 2 violin/fiddle
      4 3 bass [guitar] +electric

: music + words   The kind of the rows below, and words that any of their clues may add. With two
                  kinds it is arguable, and with none it has no kind.
= ... {}          A frame for the indented rows below.
1 2 3 4           Known at six, at ten, to most parents, or only in quizzes. No bot gives a 4.
3~                Understood, but never given as a clue.
3UK 3US           True of that country.
a; b              Another wording.
a/b a_b [a]       Either word; two words as one choice; a word that may be left out.
+words            Words that a clue may add.
@insect           Every member of a class in classes.txt.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from numberplay.games.whotz.facts import Difficulty, Fact, Kind
from numberplay.games.whotz.referee.data_files import DATA, lines_of
from numberplay.games.whotz.referee.knowledge.phrasings import (
    Phrasing,
    about,
    context_of,
    members_of,
    phrasing_of,
    spoken,
)

COUNTRY_WORDS = {"UK": " uk britain england imperial", "US": " usa"}
_ROW = re.compile(r"(?P<indent> *)(?P<value>-?\d+) (?P<level>[1-4])(?P<marks>~?(?:UK|US)?) (.+)")


class Row(NamedTuple):
    """A fact with each way of putting it, the best first."""

    fact: Fact
    notations: list[str]
    context: str
    shared_context: str


def shipped_rows() -> Iterator[Row]:
    for name in sorted(file.name for file in (DATA / "facts").iterdir()):
        yield from _rows_in(f"facts/{name}")


def shipped_facts() -> Iterator[Fact]:
    """With each class's facts told of every member."""
    for row in shipped_rows():
        if found := re.search(r"@(\w+)", row.fact.words):
            yield from (about(row.fact, member) for member in members_of(found[1]).values())
        else:
            yield row.fact


def shipped_phrasings() -> Iterator[Phrasing]:
    for row in shipped_rows():
        contexts = context_of(row.context), context_of(row.shared_context)
        for notation in row.notations:
            yield phrasing_of(row.fact, notation, row.notations[0], *contexts)


def _rows_in(name: str) -> Iterator[Row]:
    kinds: tuple[Kind, ...] = ()
    shared_context = pattern = ""
    for line in lines_of(name):
        if line.startswith(":"):
            heading, _, shared_context = line[1:].partition("+")
            kinds = tuple(map(Kind, heading.split()))
        elif line.startswith("="):
            pattern = line[1:]
        elif row := _ROW.fullmatch(line):
            text, _, context = row[5].partition("+")
            if row["indent"]:
                frame, _, pattern_context = pattern.partition("+")
                subjects = [subject.strip() for subject in text.split(";")]
                text = ";".join(frame.replace("{}", subject) for subject in subjects)
                context += " " + pattern_context
            notations = [notation.strip() for notation in text.split(";")]
            difficulty = Difficulty(int(row["level"]))
            for_clues = not row["marks"] and difficulty < Difficulty.QUIZ
            country = row["marks"].lstrip("~") or None
            context += COUNTRY_WORDS.get(country or "", "")
            words = spoken(notations[0])
            fact = Fact(words, int(row["value"]), kinds, difficulty, country, for_clues)
            yield Row(fact, notations, context, shared_context)
        else:
            raise ValueError(f"{name} has a line that is no fact: {line}")
