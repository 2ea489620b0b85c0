"""Clues that the reader must keep getting right."""

from pathlib import Path

from numberplay.games.whotz.referee.guessing import guess


def _lines(name):
    lines = (Path(__file__).parent / name).read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def guesses():
    rows = (line.split(" ", 1) for line in _lines("guesses.txt"))
    return [(clue, None if answer == "?" else int(answer)) for answer, clue in rows]


def verdicts():
    for line in _lines("verdicts.txt"):
        verdict, clue, tiles, earlier = [*map(str.strip, line.split("|")), "", ""][:4]
        tiles = [int(tile) for tile in tiles.split()] or [1]
        yield clue, tiles, earlier.split(";") if earlier else [], verdict


def answer(clue, own=()):
    reading = guess(clue, own)
    return reading and reading.answer
